/** `count(*)` over a join, grouped by up to three values. All but `name` and `reads` is SQL. */
export interface Tally {
  name: string;
  /** The joined tables, and the columns of each that the rest depends on. */
  reads: Record<string, string[]>;
  where?: string;
  scope?: string;
  label?: string;
  number?: string;
}

const VALID = 'tickets."voidedAt" is null';
const USED = `${VALID} and tickets."checkInId" is not null`;
const ADMISSION = `${USED} and "checkIns".id = tickets."checkInId" and "checkIns"."ticketId" = tickets.id`;
const ADMITTED_TICKET = ['id', 'eventId', 'voidedAt', 'checkInId'];
const EVENT = 'tickets."eventId"';

export const TALLIES: Tally[] = [
  { name: 'users', reads: { users: [] } },
  { name: 'auditEntries', reads: { auditLog: [] } },
  { name: 'messages', reads: { contactMessages: ['read'] }, number: '"contactMessages".read' },
  {
    name: 'blogs',
    reads: { blogs: ['blogType', 'published'] },
    label: 'blogs."blogType"',
    number: 'blogs.published',
  },
  { name: 'tickets', reads: { tickets: ['voidedAt'] }, where: VALID },
  {
    name: 'registrations',
    reads: { tickets: ['voidedAt', 'createdAt'] },
    where: VALID,
    number: 'tickets."createdAt" - tickets."createdAt" % 900000',
  },
  {
    name: 'arrived',
    reads: { tickets: ['eventId', 'voidedAt', 'checkInId'] },
    where: USED,
    scope: EVENT,
  },
  {
    name: 'arrivals',
    reads: { tickets: ADMITTED_TICKET, checkIns: ['id', 'ticketId', 'scannedAt'] },
    where: ADMISSION,
    scope: EVENT,
    number: '"checkIns"."scannedAt" - "checkIns"."scannedAt" % 60000',
  },
  {
    name: 'payments',
    reads: {
      tickets: [...ADMITTED_TICKET, 'priceMinor', 'currency'],
      checkIns: ['id', 'ticketId', 'scannerId'],
    },
    where: `${ADMISSION} and tickets."priceMinor" > 0`,
    scope: EVENT,
    label: `tickets.currency || coalesce("checkIns"."scannerId", '')`,
    number: 'tickets."priceMinor"',
  },
  // Two halves of an outer join.
  {
    name: 'colleges',
    reads: { tickets: ['voidedAt', 'checkInId', 'userId'], users: ['id', 'college'] },
    where: `${USED} and users.id = tickets."userId"`,
    label: `coalesce(users.college, '')`,
  },
  {
    name: 'colleges',
    reads: { tickets: ['voidedAt', 'checkInId', 'userId'] },
    where: `${USED} and tickets."userId" is null`,
  },
];

export const countsUsedTickets = ({ where }: Tally): boolean => Boolean(where?.startsWith(USED));

export const KEY = 'name, scope, label, number';

/** A row for each that a tally counts. `from` need name only the tables that no outer query has. */
export function selectCounted(tally: Tally, from: string[], amount = 1): string {
  const { name, where = 'true', scope = "''", label = "''", number = '0' } = tally;
  return `select '${name}' as name, ${scope} as scope, ${label} as label,
    cast(${number} as bigint) as number, ${amount} as amount
    ${from.length > 0 ? `from ${from.join(' cross join ')}` : ''} where ${where}`;
}

export const tablesOf = ({ reads }: Tally, except?: string): string[] =>
  Object.keys(reads)
    .filter((table) => table !== except)
    .map((table) => `"${table}"`);

export const BACKFILL = `insert into tallies (${KEY}, count, slot)
  select ${KEY}, sum(amount), 0
  from (${TALLIES.map((tally) => selectCounted(tally, tablesOf(tally))).join(' union all ')}) as counted
  group by ${KEY}`;
