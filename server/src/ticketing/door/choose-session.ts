import { nearestSession } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import { HOUR } from '../../core/durations';
import { sessionsOf, storedSessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { reviseUsedTickets } from '../tickets/revisions';
import { refuse } from '../refusals';
import type { CheckInRow } from './tables';

/** A check-in further than this from every session was for some other occasion. */
const SAME_OCCASION = 6 * HOUR;
/** Well within what either database takes as one statement's parameters. */
const BATCH = 5000;

/**
 * The session that a scan is for, or null at an event that has only its own time. What an offline
 * door did is never refused: it stays with the session that it names, even one cancelled since.
 */
export function chooseSession(
  event: Pick<EventRow, 'sessions'> | undefined,
  named: string | undefined,
  { decidedBy, scannedAt }: Pick<CheckInRow, 'decidedBy' | 'scannedAt'>,
): string | null {
  if (!event) return null;
  const session = storedSessionsOf(event).find(({ id }) => id === named);
  if (named && decidedBy === 'server') {
    if (!session) throw refuse('event_session_not_found');
    if (session.cancelled) throw refuse('event_session_cancelled');
  }
  return (session ?? nearestSession(sessionsOf(event), scannedAt))?.id ?? null;
}

/** Follows every edit of a locked event: scans from before it had sessions go to the one they were at. */
export async function fileEarlierScans(
  trx: Transaction,
  before: EventRow,
  after: EventRow,
): Promise<void> {
  if (before.sessions === after.sessions) return;
  const sessions = sessionsOf(after);
  const scans = await trx
    .selectFrom('checkIns')
    .select(['id', 'scannedAt'])
    .where('eventId', '=', after.id)
    .where('sessionId', 'is', null)
    .execute();
  if (scans.length === 0) return;

  const nearest = scans.map((scan) => ({ ...scan, to: nearestSession(sessions, scan.scannedAt) }));
  for (const { id: sessionId, startsAt, endsAt } of sessions) {
    const ids = nearest
      .filter(({ to }) => to?.id === sessionId)
      .filter(({ scannedAt }) => Math.max(startsAt - scannedAt, scannedAt - endsAt) < SAME_OCCASION)
      .map(({ id }) => id);
    for (let from = 0; from < ids.length; from += BATCH) {
      const batch = ids.slice(from, from + BATCH);
      await trx.updateTable('checkIns').set({ sessionId }).where('id', 'in', batch).execute();
    }
  }
  await reviseUsedTickets(trx, after.id);
}
