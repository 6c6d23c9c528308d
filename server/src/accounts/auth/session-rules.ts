import type { RuleName } from '@foyer-club/shared/rules';
import { DAY } from '../../core/durations';
import { rulesOf } from '../../core/policies/can';
import type { Site } from '../../core/site';
import type { UserRow } from '../users/tables';

/**
 * The rules that a person's menus follow. A duty at a deleted event is left out, and so is a door
 * that closed a day ago, though scans that were made there are still taken.
 */
export async function findSessionRules(site: Site, user: UserRow): Promise<RuleName[]> {
  const current = await site.db.read
    .selectFrom('eventStaff')
    .innerJoin('events', 'events.id', 'eventStaff.eventId')
    .select(['eventId', 'duty'])
    .where('userId', '=', user.id)
    .where('events.deletedAt', 'is', null)
    .where((eb) => eb('duty', '=', 'host').or('events.endsAt', '>', site.now() - DAY))
    .execute();
  return rulesOf({ ...user, duties: current });
}
