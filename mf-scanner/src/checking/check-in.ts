import { readFailure, type ScanReply } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { listEntrants } from '../list/entrants';
import type { Door } from '../list/use-door';
import { pickSession } from '../sessions/pick-session';
import { askBriefly, askPatiently, type Scan } from './door-calls';
import { findTicket, judgeFromList } from './judge-from-list';
import type { Outcome, TicketOutcome } from './outcome';

export const noStorage = (): string =>
  t('the server did not answer, and this phone’s storage is full or blocked.');

/** What a check-in works with. */
export interface Desk extends Pick<Door, 'keeper' | 'queue' | 'session' | 'hasNetwork'> {
  volunteer: string;
  send: (scan: Scan) => Promise<ScanReply>;
  /** False once the page has gone, as when the session has expired. */
  isOpen: () => boolean;
}

function unanswered(reason: string): Outcome {
  return { verdict: 'unanswered', message: t('Error scanning the ticket: {reason}', { reason }) };
}

/** Undefined when the list must decide. */
async function askServer(scan: Scan, desk: Desk): Promise<TicketOutcome | undefined> {
  const { tickets, acts, isSilent } = desk.keeper.read();
  if (!tickets) return askPatiently(() => desk.send(scan));

  // Until the server has heard what this phone did with a ticket, the phone knows better.
  const ticketId = findTicket(tickets, scan)?.id;
  const isAhead = acts.some((act) => act.ticketId === ticketId && desk.queue.mayHold(act.id));
  if (isAhead || isSilent || !desk.hasNetwork) return undefined;

  const reply = await askBriefly(desk.send(scan));
  if (!reply) desk.keeper.set({ isSilent: true });
  return reply;
}

async function decideAlone(scan: Scan, scannedAt: string, desk: Desk): Promise<Outcome> {
  await desk.keeper.catchUp();
  const { list, tickets } = desk.keeper.read();
  // A verdict that nobody sees lets nobody in.
  if (!list || !tickets || !desk.isOpen()) return unanswered(t('the server did not answer.'));

  const entrants = listEntrants(tickets, list.ticketTypes, scan.sessionId);
  const outcome = judgeFromList(scan, entrants, Math.abs(Date.now() - list.updatedAt));
  const { ticketId, verdict: doorVerdict } = outcome;
  // A code opens the door, so it is stored only when the list has no id for it.
  const { eventId, sessionId, scanId } = scan;
  const named = ticketId ? { ticketId, eventId, sessionId, scanId } : scan;
  const body = { ...named, scannedAt, doorVerdict };
  return desk.queue.add(request('POST /tickets/scan', { body })).then(
    () => outcome,
    () => unanswered(noStorage()),
  );
}

/** Gets a verdict from the server or else the list, and records it first. Never rejects. */
export async function checkIn(given: Scan, desk: Desk): Promise<Outcome> {
  const startedAt = Date.now();
  await desk.keeper.open();
  const { list, isShutOut } = desk.keeper.read();
  if (isShutOut) return unanswered(t('you no longer work this event’s door.'));
  const at = new Date(startedAt + (list?.clockOffsetMs ?? 0)).toISOString();
  const scan = { ...given, sessionId: pickSession(list, desk.session.choice)?.id };

  try {
    const reply = await askServer(scan, desk);
    if (reply?.undone) return { verdict: 'undone', message: t('This check-in was undone') };
    const outcome = reply ?? (await decideAlone(scan, at, desk));
    // The server or the outbox has the scan by now, so the verdict need not wait for this copy.
    if (outcome.verdict === 'admitted' && outcome.ticketId)
      void desk.keeper.addAct({
        kind: 'admission',
        id: scan.scanId,
        ticketId: outcome.ticketId,
        sessionId: outcome.sessionId,
        madeAt: Date.now(),
        at,
        by: desk.volunteer,
      });
    return outcome;
  } catch (error) {
    return unanswered(readFailure(error, t('the server did not answer.')).message);
  }
}
