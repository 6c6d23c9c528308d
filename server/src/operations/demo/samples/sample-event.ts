import type { Decision } from '../../../ticketing/applications/decide';
import type { NewEvent } from '../../../ticketing/events/event-form';
import type { SeatRequest } from '../../../ticketing/tickets/allot-seats';
import type { Artwork } from '../artwork/draw-artwork';

export interface SampleEvent {
  /** From today. Below zero is in the past. */
  inDays: number;
  time: string;
  /** The names of its sessions, which are a week apart. */
  weeks?: string[];
  cover: Artwork;
  /** How many people register or apply. */
  registered: number;
  /** How many more people are on the waitlist. */
  waiting?: number;
  /** Whether the student and the member whose sign-ins are printed are the first two of them. */
  heldBySignIns?: boolean;
  /** Whether it is run by the host and the door staff whose sign-ins are printed. */
  isHosted?: boolean;
  /** What each person asks for. They are counted from 0. */
  orderOf?: (person: number) => Omit<SeatRequest, 'userId'>;
  /** What the host made of the applications, from the earliest on. The rest are pending. */
  decisions?: (Omit<Decision, 'ids'> & { count: number })[];
  form: Omit<NewEvent, 'date' | 'sessions' | 'coverImage'>;
}

export const describe = (...paragraphs: string[]): string =>
  [...paragraphs, 'This is a sample event.'].join('\n\n');
