import type {
  Api,
  BaseQueryApi,
  coreModuleName,
  EndpointDefinitions,
  FetchBaseQueryError,
  MutationDefinition,
  QueryDefinition,
  QueryReturnValue,
  reactHooksModuleName,
  TagTypesFromApi,
} from '@reduxjs/toolkit/query/react';
import { api } from './api';
import type { baseQuery, EndpointOptions } from './base-query';
import type { Call, CallReply } from './request';

type BaseQuery = typeof baseQuery;
type SiteTag = TagTypesFromApi<typeof api>;
type Outcome<Data> = QueryReturnValue<Data, FetchBaseQueryError, object>;
type Send = <C extends Call>(call: C) => Promise<Outcome<CallReply<C>>>;

interface Definitions<Arg, Tag extends string, Result> {
  query: QueryDefinition<Arg, BaseQuery, Tag, Result, 'api'>;
  mutation: MutationDefinition<Arg, BaseQuery, Tag, Result, 'api'>;
}

type Kind = keyof Definitions<never, never, never>;

/** All that RTK Query lets an endpoint say, but for how it calls the server. */
type Options<K extends Kind, Arg, Tag extends string, Result> = NoInfer<
  Omit<Definitions<Arg, Tag, Result>[K], 'type' | 'query' | 'queryFn' | 'transformResponse'>
>;

/** RTK Query's `build.query` or `build.mutation`, with the reply's type taken from the call. */
interface Define<K extends Kind, Tag extends string> {
  <Result, Arg = void>(
    definition: {
      queryFn: (
        arg: Arg,
        api: BaseQueryApi,
        options: EndpointOptions,
        send: Send,
      ) => Promise<Outcome<Result>>;
    } & Options<K, Arg, Tag, Result>,
  ): Definitions<NoInfer<Arg>, Tag, Result>[K];
  <C extends Call, Result, Arg = void>(
    definition: {
      query: (arg: Arg) => C;
      transformResponse: (reply: CallReply<C>, meta: unknown, arg: Arg) => Result | Promise<Result>;
    } & Options<K, Arg, Tag, Result>,
  ): Definitions<NoInfer<Arg>, Tag, Result>[K];
  <C extends Call, Arg = void>(
    definition: { query: (arg: Arg) => C; transformResponse?: never } & Options<
      K,
      Arg,
      Tag,
      CallReply<C>
    >,
  ): Definitions<NoInfer<Arg>, Tag, CallReply<C>>[K];
}

type Builder<Tag extends string> = { [K in Kind]: Define<K, Tag> };

/** `api.injectEndpoints`, for endpoints whose every call is a `request`. */
export function defineEndpoints<Defined extends EndpointDefinitions, OwnTag extends string = never>(
  endpoints: (build: Builder<SiteTag | NoInfer<OwnTag>>) => Defined,
  ownTags?: OwnTag[],
): Api<
  BaseQuery,
  Defined,
  'api',
  SiteTag | OwnTag,
  typeof coreModuleName | typeof reactHooksModuleName
>;
export function defineEndpoints(
  endpoints: (build: never) => EndpointDefinitions,
  ownTags?: string[],
): unknown {
  api.enhanceEndpoints({ addTagTypes: ownTags });
  return api.injectEndpoints({ endpoints: (build) => endpoints(build as never) });
}
