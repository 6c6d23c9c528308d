import {
  useClub,
  type ClubEvent,
  type EventSession,
  type EventTicketType,
} from '@foyer-club/shared';
import { formatDateTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export const hasTypeChoice = ({ ticketTypes }: ClubEvent): boolean => ticketTypes.length > 1;

export const takesApplications = ({ ticketTypes }: ClubEvent): boolean =>
  ticketTypes.some(({ needsApproval }) => needsApproval);

/** The type that a host most likely means to give. */
export const likelyType = ({ ticketTypes }: ClubEvent): EventTicketType | undefined =>
  ticketTypes.find(({ state, code }) => state === 'open' && !code) ??
  ticketTypes.find(({ quota = Infinity, issued = 0 }) => issued < quota) ??
  ticketTypes[0];

export const nameSession = ({ name, date }: EventSession, timeZone: string): string =>
  name || formatDateTime(date, timeZone);

export function TypeOptions({ event }: { event: ClubEvent }): ReactNode {
  return event.ticketTypes.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

export function SessionOptions({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone } = useClub();
  return event.sessions.map((session) => (
    <option key={session.id} value={session.id}>
      {nameSession(session, timeZone)}
    </option>
  ));
}
