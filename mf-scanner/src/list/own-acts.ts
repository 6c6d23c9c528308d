import type { DoorTicket } from '@foyer-club/shared';
import { sessionNear, type Session } from '../sessions/pick-session';

/** An admission or undo made on this phone, which the door list may not show yet. */
export type OwnAct = {
  /** The scan's id, or the undo's. */
  id: string;
  ticketId: string;
  /** By this phone's clock. */
  madeAt: number;
} & (
  | { kind: 'admission'; at: string; by: string; sessionId?: string }
  | { kind: 'undo'; scanId: string; stillUsed?: DoorTicket['used'] }
);

/** The tickets as the server will have them once it has these acts, in whatever order. */
export function applyActs(
  tickets: DoorTicket[],
  acts: OwnAct[],
  sessions?: Session[],
): DoorTicket[] {
  if (acts.length === 0) return tickets;
  const touched = new Set(acts.map(({ ticketId }) => ticketId));
  const undone = new Set(acts.flatMap((act) => (act.kind === 'undo' ? act.scanId : [])));

  return tickets.map((ticket) => {
    if (!touched.has(ticket.id)) return ticket;
    const heardOf = acts
      .filter(({ ticketId }) => ticketId === ticket.id)
      .map((act) =>
        act.kind === 'undo'
          ? act.stillUsed
          : {
              scanId: act.id,
              at: act.at,
              by: act.by,
              // As the server does with a scan that names none.
              sessionId: act.sessionId ?? sessionNear(sessions, Date.parse(act.at))?.id,
            },
      );
    const [used, ...alsoUsed] = [ticket.used, ...(ticket.alsoUsed ?? []), ...heardOf]
      .filter((admission) => admission !== undefined)
      .filter(({ scanId }) => !undone.has(scanId))
      .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    return { ...ticket, used, alsoUsed };
  });
}
