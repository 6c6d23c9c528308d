import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** The log outlives a scanner's account, and then names no scanner. */
export const doorData: PersonalData = {
  tables: ['checkIns', 'undos'],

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
