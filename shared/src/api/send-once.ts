import type { FetchBaseQueryError, FetchBaseQueryMeta } from '@reduxjs/toolkit/query/react';
import { toast } from '../platform/toast';
import { t } from '../rules';
import { readFailure } from './failure';
import {
  forgetKeys,
  keepKey,
  noteDeletion,
  printOf,
  randomId,
  readPendingKeys,
  type PendingKey,
} from './pending-keys';
import type { Outcome, RequestArgs } from './send-request';

/** One press of a form's submit button. The writes that are made meanwhile are that form's. */
export interface Submission {
  /** The form, or the draft that it shows. */
  owner: string;
  /** The keys that its calls have taken. */
  keys: Set<string>;
  /** How its latest call stands. */
  call?: 'waiting' | 'failed' | 'done';
}

type Send = (request: RequestArgs) => Promise<Outcome>;

const savedOtherwise = (firstAnswer: unknown): FetchBaseQueryError => ({
  status: 409,
  data: {
    firstAnswer,
    code: 'saved_otherwise',
    message: t(
      'Your earlier try went through after all, without the changes that you have made since. Send again only if this version should go through as well.',
    ),
  },
});

let current: Submission | undefined;

export async function during(submission: Submission, work: () => unknown): Promise<void> {
  current = submission;
  try {
    await work();
  } finally {
    if (current === submission) current = undefined;
  }
}

/** An unanswered try with the same content, or else the one that this form made before an edit. */
function findEarlier(
  { target, print }: PendingKey,
  submission?: Submission,
): PendingKey | undefined {
  const tries = readPendingKeys().filter(
    (pending) => pending.target === target && !submission?.keys.has(pending.key),
  );
  return (
    tries.find((pending) => pending.print === print) ??
    tries.find(({ owner }) => submission && owner === submission.owner)
  );
}

const replayOf = (meta?: FetchBaseQueryMeta): string | null | undefined =>
  meta?.response?.headers.get('foyer-replayed');

/** Whether a DELETE of `url` took away what `request` had made, going by that one's answer. */
const undoes = (url: string, request: RequestArgs, { data }: Outcome): boolean =>
  url === request.url || JSON.stringify(data ?? null).includes(`"${url.split('/').at(-1)}"`);

async function post(
  request: RequestArgs,
  send: Send,
  userId: string | undefined,
  submission?: Submission,
): Promise<Outcome> {
  const fresh: PendingKey = {
    key: randomId(),
    target: JSON.stringify([userId, request.url, request.params]),
    ...printOf(request.body),
    owner: submission?.owner,
    sentAt: Date.now(),
  };
  const earlier = findEarlier(fresh, submission);
  const pending = { ...fresh, key: earlier?.key ?? fresh.key, deleted: earlier?.deleted };
  const forget = (): void => forgetKeys(({ key }) => key === pending.key);
  submission?.keys.add(pending.key);
  keepKey(pending);

  const headers = new Headers(request.headers as HeadersInit | undefined);
  headers.set('idempotency-key', pending.key);
  const outcome = await send({ ...request, headers });
  const replay = replayOf(outcome.meta);

  if (replay && pending.deleted?.some((url) => undoes(url, request, outcome))) {
    forget();
    return post(request, send, userId, submission);
  }
  if (replay === 'other-body') {
    forget();
    return { error: savedOtherwise(outcome.data) };
  }
  if (!outcome.error) {
    forget();
    if (replay && earlier?.owner !== pending.owner)
      toast.info(t('An earlier try had saved this already, so it was not done again.'));
    return outcome;
  }
  // A refusal settles this try, and says nothing of an earlier one.
  const { status = 0, code } = readFailure(outcome.error, '');
  if (code && status < 500 && !earlier && !replay) forget();
  else keepKey(pending);
  return outcome;
}

/** What is gone counts as deleted, whether a try whose reply was lost removed it or somebody else did. */
async function remove(request: RequestArgs, send: Send): Promise<Outcome> {
  const outcome = await send(request);
  const { code = '' } = readFailure(outcome.error, '');
  const isGone =
    code === 'not_waiting' || (code.endsWith('_not_found') && code !== 'route_not_found');
  return isGone
    ? { data: { success: true, message: t('It had been removed already.') }, meta: outcome.meta }
    : outcome;
}

/** Makes a write. A POST gets an `Idempotency-Key`, which it keeps until it has succeeded. */
export async function sendOnce(
  request: RequestArgs,
  send: Send,
  userId?: string,
): Promise<Outcome> {
  const submission = current;
  const method = request.method?.toUpperCase() ?? 'GET';
  const hasKey = new Headers(request.headers as HeadersInit | undefined).has('idempotency-key');
  if (method === 'GET' || hasKey) return send(request);

  if (submission) submission.call = 'waiting';
  let outcome: Outcome;
  if (method === 'POST') outcome = await post(request, send, userId, submission);
  else outcome = await (method === 'DELETE' ? remove(request, send) : send(request));
  if (submission) submission.call = outcome.error ? 'failed' : 'done';

  if (outcome.error) return outcome;

  // This may have undone what a lost try did, and asking for that again must then be carried out.
  forgetKeys(({ owner }) => !owner);
  if (method === 'DELETE') noteDeletion(request.url);
  return outcome;
}
