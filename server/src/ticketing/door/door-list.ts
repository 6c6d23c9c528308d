import { hash } from 'node:crypto';
import { FIRST_TICKET_TYPE, nearestSession, toMajorUnits } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { presentSession } from '../events/event-replies';
import { sessionsOf } from '../events/sessions';
import { ticketTypesOf } from '../events/ticket-types';
import type { EventRow } from '../events/tables';
import { wordName } from '../../core/languages/stand-ins';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { presentHolderName } from '../tickets/find-tickets';
import { byRank, presentAdmission, standingAdmissions } from './admissions';
import { ARRIVED, IS_ITS_ADMISSION, sessionArrivals } from './arrivals';
import type { Admission, DoorList, DoorTicket } from './door-replies';
import { groupBy } from './group-by';

const hashOf = (code: string): string => hash('sha256', code).slice(0, 32);

function countArrivals(
  db: Reader,
  eventId: string,
  sessionId?: string,
): Promise<{ revision: number; arrived: number; expected: number }> {
  const revision = sql<number>`(select coalesce(max(revision), 0) from tickets where "eventId" = ${eventId})`;
  const arrived = sessionId
    ? sql<number>`(select count(*) from ${sessionArrivals(db).where('checkIns.eventId', '=', eventId).where('sessionId', '=', sessionId).as('came')})`
    : ARRIVED;
  return db
    .selectFrom('events')
    .select([revision.as('revision'), arrived.as('arrived'), 'issued as expected'])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow();
}

/** The admissions that stand but are not a ticket's first, by ticket, earliest first. */
async function listRepeats(
  db: Reader,
  eventId: string,
  after: number,
): Promise<Map<string, Admission[]>> {
  const rows = await standingAdmissions(db)
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .leftJoin('users as scanner', 'scanner.id', 'checkIns.scannerId')
    .select(['tickets.id', 'scanId', 'claimedAt', 'scannedAt', 'sessionId', 'scanner.name as by'])
    .where('tickets.eventId', '=', eventId)
    .where('checkIns.eventId', '=', eventId)
    .where('revision', '>', after)
    .whereRef('checkIns.id', '<>', 'tickets.checkInId')
    .execute();
  const groups = groupBy(rows.sort(byRank), ({ id }) => id);
  return new Map(groups.map((group) => [group[0].id, group.map(presentAdmission)]));
}

async function listChanges(
  db: Reader,
  eventId: string,
  after: number,
): Promise<Pick<DoorList, 'tickets' | 'removed'>> {
  const rows = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', (join) => join.on(IS_ITS_ADMISSION))
    .leftJoin('users as scanner', 'scanner.id', 'checkIns.scannerId')
    .select(['tickets.id', 'code', 'priceMinor', 'currency', 'voidedAt', 'scanId', 'scannedAt'])
    .select([presentHolderName.as('name'), 'scanner.name as by', 'tickets.createdAt'])
    .select(['ticketTypeId', 'guestOf', 'sessionId'])
    .where('tickets.eventId', '=', eventId)
    .where('revision', '>', after)
    .execute();

  const anyUsed = rows.some(({ scanId }) => scanId !== null);
  const repeats = anyUsed ? await listRepeats(db, eventId, after) : undefined;
  const tickets = rows
    .filter(({ voidedAt }) => voidedAt === null)
    .map(({ id, name, code, priceMinor, currency, scanId, scannedAt, by, ...row }): DoorTicket => ({
      id,
      name: wordName(name),
      hash: hashOf(code),
      price: toMajorUnits(priceMinor, currency),
      currency,
      ticketTypeId: row.ticketTypeId === FIRST_TICKET_TYPE ? undefined : row.ticketTypeId,
      guestOf: row.guestOf ?? undefined,
      used:
        scanId === null || scannedAt === null
          ? undefined
          : presentAdmission({ scanId, scannedAt, by, sessionId: row.sessionId }),
      alsoUsed: repeats?.get(id),
      registeredAt: toIso(row.createdAt),
      codeEnd: code.slice(-4),
    }));
  return { tickets, removed: rows.filter(({ voidedAt }) => voidedAt !== null).map(({ id }) => id) };
}

/** Sent whole each time, so that renaming a type or moving a session revises no ticket. */
function describeEvent(event: EventRow): Pick<DoorList, 'sessions' | 'ticketTypes'> {
  const sessions = sessionsOf(event).map(presentSession);
  const types = ticketTypesOf(event).flatMap(({ id, name }) => (name ? { id, name } : []));
  return {
    sessions: sessions.length > 0 ? sessions : undefined,
    ticketTypes: types.length > 0 ? types : undefined,
  };
}

/** What a door needs in order to decide by itself: everything, or what changed after a cursor. */
export async function readDoorList(site: Site, event: EventRow, since = ''): Promise<DoorList> {
  const eventId = event.id;
  const session = nearestSession(sessionsOf(event), site.now());
  // The cursor is read first, so a change that commits in between is sent twice rather than never.
  const { revision, ...counts } = await countArrivals(site.db.read, eventId, session?.id);
  // A cursor from the future comes from before a backup was restored.
  const full = !/^\d+$/.test(since) || Number(since) > revision;
  const { tickets, removed } = await listChanges(site.db.read, eventId, full ? 0 : Number(since));
  return {
    cursor: String(revision),
    full,
    serverTime: toIso(site.now()),
    ...counts,
    ...describeEvent(event),
    tickets,
    removed: full ? [] : removed,
  };
}
