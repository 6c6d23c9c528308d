import { sql, type RawBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { wordName } from '../../core/languages/stand-ins';
import { toIso } from '../../core/to-iso';
import { sessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { presentHolderName } from '../tickets/find-tickets';
import { byRank, standingAdmissions } from './admissions';
import type { DoorConflict } from './attendance-replies';
import { groupBy } from './group-by';
import type { CheckInRow } from './tables';

/** Somebody who was let in. What it says of the ticket is null when the code was unknown. */
interface Admission extends Pick<
  CheckInRow,
  'scanId' | 'ticketId' | 'sessionId' | 'claimedAt' | 'scannedAt'
> {
  scannerName: string | null;
  holderName: string | null;
  ticketEventId: string | null;
  voidedAt: number | null;
}

/**
 * The server admits only a valid, unused ticket, so every conflict has an offline door's admission
 * in it. This gives the ids of those that are not plainly in order, and of their tickets' other scans.
 */
const suspectsAt = (eventId: string): RawBuilder<string> => sql`(
  select coalesce(same.id, offline.id) from "checkIns" as offline
  left join tickets on tickets.id = offline."ticketId"
  left join "checkIns" as same on same."ticketId" = offline."ticketId"
  where offline."eventId" = ${eventId} and offline."decidedBy" = 'door' and offline.verdict = 'admitted'
    and (tickets."checkInId" is distinct from offline.id or tickets."voidedAt" is not null or exists (
      select 1 from "checkIns" as other
      where other."ticketId" = offline."ticketId" and other.id <> offline.id and other.verdict = 'admitted'
    ))
)`;

/** Those of the suspects that stand and were made at this event's doors, earliest first. */
async function listSuspects(db: Reader, eventId: string): Promise<Admission[]> {
  const rows = await standingAdmissions(db)
    .leftJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('users as scanner', 'scanner.id', 'checkIns.scannerId')
    .select(['checkIns.id', 'checkIns.eventId', 'scanId', 'ticketId', 'claimedAt', 'scannedAt'])
    .select(['tickets.eventId as ticketEventId', 'sessionId', 'voidedAt'])
    .select([
      'scanner.name as scannerName',
      presentHolderName.$castTo<string | null>().as('holderName'),
    ])
    .where('checkIns.id', 'in', suspectsAt(eventId))
    .execute();
  return rows.filter((row) => row.eventId === eventId).sort(byRank);
}

function kindOf({ ticketEventId, voidedAt }: Admission, eventId: string): DoorConflict['kind'] {
  if (ticketEventId === null) return 'unknown';
  if (ticketEventId !== eventId) return 'wrongEvent';
  return voidedAt === null ? 'repeated' : 'cancelled';
}

export async function findConflicts(db: Reader, event: EventRow): Promise<DoorConflict[]> {
  const hasSessions = sessionsOf(event).length > 0;
  const sessionOf = ({ sessionId }: Admission): string | undefined =>
    (hasSessions && sessionId) || undefined;
  const subjectOf = (admission: Admission): string =>
    [admission.ticketId ?? admission.scanId, sessionOf(admission)].filter(Boolean).join(' ');
  // Grouped from the latest back, so that a ticket's new conflict comes to the top.
  return groupBy((await listSuspects(db, event.id)).reverse(), subjectOf)
    .map((group) => ({ group, kind: kindOf(group[0], event.id) }))
    .filter(({ group, kind }) => kind !== 'repeated' || group.length > 1)
    .map(({ group, kind }) => ({
      id: subjectOf(group[0]),
      kind,
      sessionId: sessionOf(group[0]),
      holderName: group[0].holderName ? wordName(group[0].holderName) : undefined,
      admissions: group.reverse().map(({ scanId, scannedAt, scannerName }, index) => ({
        scanId,
        at: toIso(scannedAt),
        by: scannerName ?? undefined,
        counted: kind === 'repeated' && index === 0,
      })),
    }));
}
