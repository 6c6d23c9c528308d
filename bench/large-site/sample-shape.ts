import { createHash } from 'node:crypto';

/** The small site. The large one has ten times as many of each. */
const SMALL = {
  users: 2000,
  events: 100,
  tickets: 20_000,
  /** Tickets to each of the two biggest events. */
  biggest: 500,
  waiting: 50,
  posts: 100,
  messages: 200,
  auditEntries: 2000,
  failedMails: 40,
};

export type Shape = typeof SMALL;

export const shapeAt = (scale: number): Shape =>
  Object.fromEntries(Object.entries(SMALL).map(([name, count]) => [name, count * scale])) as Shape;

/** Ids rise with time, as the server's do. */
export const idOf = (number: number): string => number.toString(16).padStart(24, '0');

export const codeOf = (ticket: number | string): string =>
  createHash('md5').update(`sample ${ticket}`).digest('hex');

/** It is full and its doors are open. Half of its tickets are used. */
export const BIGGEST_EVENT = idOf(0);
/** As big, but still to come, and with free seats. */
export const EVENT_ON_SALE = idOf(1);

export const range = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
