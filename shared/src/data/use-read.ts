import { skipToken } from '@reduxjs/toolkit/query/react';
import { useSession } from '../session/use-session';
import { dataApi, type ReadArgs } from './data-api';

/** How a read stands. It has `data`, has an `error` or `isLoading`, unless it is skipped. */
export interface Read<Data> {
  /** The reply to the current arguments, and never that to earlier ones. */
  data: Data | undefined;
  /** Why there is no `data`, for `readFailure`. */
  error: unknown;
  isLoading: boolean;
  /** The `data` is an earlier reply, because the latest call failed. */
  isStale: boolean;
  refetch: () => void;
}

interface ReadOptions {
  live?: boolean;
  /** Its reply holds signed addresses. */
  hasFiles?: boolean;
}

/** Well within the life of a signed address. */
const RENEW_ADDRESSES_MS = 5 * 60_000;

/** Reads a path as whoever is signed in, and gives the part of its reply that `pick` takes. */
export function useRead<Body, Data>(
  args: Omit<ReadArgs, 'reader'> | undefined,
  pick: (body: Body) => Data,
  { live = false, hasFiles = false }: ReadOptions = {},
): Read<Data> {
  const { status, user } = useSession();
  const asked = args && status !== 'restoring' ? { ...args, reader: user?.id } : skipToken;
  const renewal = {
    pollingInterval: hasFiles ? RENEW_ADDRESSES_MS : 0,
    // A phone that sleeps runs no timer.
    refetchOnFocus: hasFiles,
  };
  const plain = dataApi.useReadModuleDataQuery(live ? skipToken : asked, renewal);
  const watched = dataApi.useWatchModuleDataQuery(live ? asked : skipToken, {
    ...renewal,
    refetchOnMountOrArgChange: false,
  });

  const query = live ? watched : plain;
  const reply = asked === skipToken ? undefined : query.currentData;
  const failure = query.isError ? query.error : undefined;
  const data = reply?.body === undefined ? undefined : pick(reply.body as Body);
  const error = data === undefined ? (reply?.refusal ?? failure) : undefined;
  return {
    data,
    error,
    isLoading: args !== undefined && data === undefined && !error,
    isStale: data !== undefined && failure !== undefined,
    refetch: () => void (query.isUninitialized || query.refetch()),
  };
}

/** A path with a query, in one spelling. What is undefined is left out. */
export function withQuery(path: string, params: object): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  query.sort();
  return given.length > 0 ? `${path}?${query}` : path;
}

export const dataIn = <Data>({ data }: { data: Data }): Data => data;
