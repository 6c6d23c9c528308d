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

export const KEY = 'name, scope, label, number';

/** Rows that stand in for a whole table, and what each adds to a count. */
export interface Change {
  table: string;
  rows: string;
  amount: 1 | -1;
}

/** One row for each that a tally counts or, given a change, for each that the change affects. */
export function selectCounted(tally: Tally, change?: Change): string {
  const { name, reads, where = 'true', scope = "''", label = "''", number = '0' } = tally;
  const others = Object.keys(reads).filter((table) => table !== change?.table);
  // SQLite keeps the order of a cross join, and so starts from the changed row.
  const from = [
    ...(change ? [`${change.rows} as "${change.table}"`] : []),
    ...others.map((table) => `"${table}"`),
  ];
  return `select '${name}' as name, ${scope} as scope, ${label} as label,
    cast(${number} as bigint) as number, ${change?.amount ?? 1} as amount
    from ${from.join(' cross join ')} where ${where}`;
}

export const BACKFILL = `insert into tallies (${KEY}, count, slot)
  select ${KEY}, sum(amount), 0
  from (${TALLIES.map((tally) => selectCounted(tally)).join(' union all ')}) as counted
  group by ${KEY}`;
