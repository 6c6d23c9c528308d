// Counts live in the database, so that every process agrees and a restart forgets nothing.
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import type { Reason } from '../refusals/wording';
import { keyedHash } from '../secrets';
import type { Reader, Transaction } from '../database/open-database';
import { MINUTE, SECOND } from '../durations';
import type { Site } from '../site';
import { Refusal } from '../refusal';
import type { RateLimitRow } from './tables';

/** At most `most` uses under one `key` in a `window` of milliseconds that opens with the first. */
export interface RateLimit {
  key: string[];
  most: number;
  window: number;
  /** How many uses this call is, if not one. */
  uses?: number;
  /** The reason to give once it is used up. */
  usedUp: (wait: { minutes: number }) => Reason;
}

export class TooManyRequests extends Refusal {
  readonly retryAfterSeconds: number;

  constructor({ usedUp }: Pick<RateLimit, 'usedUp'>, wait: number) {
    super(usedUp({ minutes: Math.ceil(wait / MINUTE) }));
    this.retryAfterSeconds = Math.ceil(wait / SECOND);
  }
}

/** Where a request came from. An IPv6 subscriber has a whole /64, which counts as one address. */
export const networkOf = (request: FastifyRequest): string => normalizeIP(request.ip);

export type Allowance = Omit<RateLimit, 'usedUp'>;

const CLOCK_SLACK = MINUTE;

/** A window that closes later than this was opened by a clock that has since been set back. */
const latestClose = (now: number, { window }: Allowance): number => now + window + CLOCK_SLACK;

const storedKey = (site: Site, { key }: Allowance): string => keyedHash(site, 'rate limit', ...key);

/** How long until an allowance has room again, or 0 if it has now. It counts nothing. */
export async function timeToRoom(db: Reader, site: Site, limit: Allowance): Promise<number> {
  const now = site.now();
  const usedUp = await db
    .selectFrom('rateLimits')
    .select('expiresAt')
    .where('key', '=', storedKey(site, limit))
    .where('count', '>=', limit.most)
    .where('expiresAt', '>', now)
    .where('expiresAt', '<=', latestClose(now, limit))
    .executeTakeFirst();
  return usedUp ? usedUp.expiresAt - now : 0;
}

/** Refuses when a limit is used up, and counts nothing. */
export async function checkLimits(db: Reader, site: Site, limits: RateLimit[]): Promise<void> {
  for (const limit of limits) {
    const wait = await timeToRoom(db, site, limit);
    if (wait) throw new TooManyRequests(limit, wait);
  }
}

/** One statement counts and reads, so bursts cannot slip by. No key may come twice. */
function addUses(trx: Transaction, site: Site, uses: RateLimitRow[]): Promise<RateLimitRow[]> {
  const now = site.now();
  return trx
    .insertInto('rateLimits')
    .values(uses)
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => {
        const latest = eb('excluded.expiresAt', '+', CLOCK_SLACK);
        const whileOpen = eb.case().when(eb.between('rateLimits.expiresAt', now + 1, latest));
        return {
          count: whileOpen
            .then(eb('rateLimits.count', '+', eb.ref('excluded.count')))
            .else(eb.ref('excluded.count'))
            .end(),
          expiresAt: whileOpen
            .then(eb.ref('rateLimits.expiresAt'))
            .else(eb.ref('excluded.expiresAt'))
            .end(),
        };
      }),
    )
    .returning(['key', 'count', 'expiresAt'])
    .execute();
}

const useOf = (site: Site, limit: Allowance): RateLimitRow => ({
  key: storedKey(site, limit),
  count: limit.uses ?? 1,
  expiresAt: site.now() + limit.window,
});

async function addUse(trx: Transaction, site: Site, limit: Allowance): Promise<RateLimitRow> {
  return (await addUses(trx, site, [useOf(site, limit)]))[0] as RateLimitRow;
}

/** Counts the uses of a whole batch in one statement. Gives a refusal for each that is too many. */
export async function countTogether(
  trx: Transaction,
  site: Site,
  limits: RateLimit[],
): Promise<Map<RateLimit, TooManyRequests>> {
  const sums = new Map<string, RateLimitRow>();
  const turns = limits.map((limit) => {
    const use = useOf(site, limit);
    use.count += sums.get(use.key)?.count ?? 0;
    sums.set(use.key, use);
    return { limit, use };
  });
  const rows = sums.size > 0 ? await addUses(trx, site, [...sums.values()]) : [];

  const refused = new Map<RateLimit, TooManyRequests>();
  for (const { key, count, expiresAt } of rows) {
    const before = count - (sums.get(key)?.count ?? 0);
    for (const { limit, use } of turns) {
      if (use.key === key && before + use.count > limit.most)
        refused.set(limit, new TooManyRequests(limit, expiresAt - site.now()));
    }
  }
  return refused;
}

/** Counts one use of each limit, or refuses. */
export async function countUse(trx: Transaction, site: Site, limits: RateLimit[]): Promise<void> {
  for (const limit of limits) {
    const { count, expiresAt } = await addUse(trx, site, limit);
    if (count > limit.most) throw new TooManyRequests(limit, expiresAt - site.now());
  }
}

/** Counts one use, and says whether it is within the allowance. */
export async function tryUse(trx: Transaction, site: Site, limit: Allowance): Promise<boolean> {
  return (await addUse(trx, site, limit)).count <= limit.most;
}

/** Only tidies up: a count whose window has closed is ignored anyway. */
export async function pruneLimits(site: Site): Promise<void> {
  await site.db.write((trx) =>
    trx.deleteFrom('rateLimits').where('expiresAt', '<=', site.now()).execute(),
  );
}
