import type { Reader } from '../../core/database/open-database';
import type { PersonalData } from '../../core/personal-data';
import { loses } from '../../core/policies/loses';
import { toIso } from '../../core/to-iso';

async function isOnTeam(db: Reader, userId: string): Promise<boolean> {
  const duty = db.selectFrom('eventStaff').select('duty').where('userId', '=', userId);
  return (await duty.executeTakeFirst()) !== undefined;
}

/** The log outlives a scanner's account, and then names no scanner. */
export const doorData: PersonalData = {
  tables: ['checkIns', 'undos'],

  // Even for somebody with no scan here: a phone that was offline throughout has sent none.
  async foresee({ db }, change) {
    // A duty at an event outlasts a change of role, but not the account.
    const leavesTeam = !change.after && (await isOnTeam(db.read, change.before.id));
    if (!leavesTeam && !loses(change, 'door:scan')) return {};
    const last = await db.read
      .selectFrom('checkIns')
      .select('scannedAt')
      .where('scannerId', '=', change.before.id)
      .orderBy('scannedAt', 'desc')
      .limit(1)
      .executeTakeFirst();
    return { door: { lastScanAt: last ? toIso(last.scannedAt) : null } };
  },

  async collect(db, { id }) {
    const scans = await db
      .selectFrom('checkIns')
      .leftJoin('events', 'events.id', 'checkIns.eventId')
      .select(['events.title as event', 'verdict', 'scannedAt'])
      .where('scannerId', '=', id)
      .orderBy('checkIns.id')
      .execute();
    const undos = await db
      .selectFrom('undos')
      .select('receivedAt')
      .where('scannerId', '=', id)
      .orderBy('receivedAt')
      .execute();
    return {
      scansMade: scans.map((scan) => ({ ...scan, scannedAt: toIso(scan.scannedAt) })),
      scansUndone: undos.map(({ receivedAt }) => ({ undoneAt: toIso(receivedAt) })),
    };
  },
};
