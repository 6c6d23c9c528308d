import { LIMITS } from '@foyer-club/shared/rules';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import type { Actor } from '../../core/http/callers';
import { countUse, type Allowance } from '../../core/http/rate-limit';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { reason } from '../refusals';

/** A count is kept under a hash, so the site holds no list of the strangers who were invited. */
export const oneInvitation = (eventId: string, email: string): Allowance => ({
  key: ['event invitation', eventId, email],
  most: 1,
  window: 7 * DAY,
});

/** Whoever may import members could mail any number of addresses anyway. */
export async function countListed(
  trx: Transaction,
  site: Site,
  by: Actor,
  people: number,
): Promise<void> {
  if (people === 0 || can(by, 'user:manage')) return;
  await countUse(trx, site, [
    {
      key: ['listed people', by.id],
      most: LIMITS.pastedPeopleADay,
      window: DAY,
      uses: people,
      usedUp: (wait) => reason('too_many_listed', wait),
    },
  ]);
}
