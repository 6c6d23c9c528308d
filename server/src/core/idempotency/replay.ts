import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { SECOND } from '../durations';
import { refuse } from '../refusals/catalog';
import type { Site } from '../site';
import type { UsedKeyRow } from './tables';
import { findUse, type Key } from './used-keys';

/** An answer follows its change at once. One that takes longer than this went down with its process. */
const ANSWER_WAIT = 5 * SECOND;
const LOOKS = 50;

/** The fields of an answer that open an account or publish a module. */
const SECRETS = ['accessToken', 'token'];

export function withoutSecrets(answer: string): string {
  if (!SECRETS.some((name) => answer.includes(`"${name}":`))) return answer;
  const fields = Object.entries(JSON.parse(answer) as object);
  return JSON.stringify(Object.fromEntries(fields.filter(([name]) => !SECRETS.includes(name))));
}

/** What was done under a key before. It waits for an answer that another process is about to store. */
export async function earlierUse(site: Site, { id }: Key): Promise<UsedKeyRow | undefined> {
  for (let look = 1; ; look++) {
    const use = await findUse(site, id);
    if (use?.answer !== null || look === LOOKS || use.usedAt < site.now() - ANSWER_WAIT) return use;
    await sleep(ANSWER_WAIT / LOOKS);
  }
}

export function replay(reply: FastifyReply, key: Key, use: UsedKeyRow): FastifyReply {
  void reply.header('foyer-replayed', use.bodyHash === key.bodyHash ? 'same-body' : 'other-body');
  if (use.status === null || use.answer === null) throw refuse('already_done');
  return reply.status(use.status).type('application/json').send(use.answer);
}
