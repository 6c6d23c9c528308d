/** The rows of the benchmark's table, in order. */
export const TARGETS = {
  embeddedRegistrations: {
    work: 'Registrations a second for one event, 50 clients, embedded',
    baseline: 'pgbench running the bare transaction, 10 connections',
    target: '≥ 1×, p99 under 10× the median',
  },
  postgresRegistrations: {
    work: 'The same on PostgreSQL',
    baseline: 'The same',
    target: '≥ 0.5×',
  },
  eventList: {
    work: 'Public event list, requests a second',
    baseline: 'Fastify returning the same bytes from memory',
    target: '≥ 0.6×, never stale',
  },
  eventListDuringLogins: {
    work: 'Event list p95 while 50 clients log in',
    baseline: 'The same when idle',
    target: '≤ 5×',
  },
  eventPage: {
    work: 'An event’s HTML, requests a second',
    baseline: 'Fastify returning the same bytes from memory',
    target: '≥ 0.5×; ≥ 0.25× while registrations change its seats; never stale',
  },
  landingPainted: {
    work: 'The landing page’s content painted, cold, on the throttled phone',
    baseline: 'The same finished HTML and CSS with no script',
    target: '≤ 1.2×, layout shift under 0.05',
  },
  eventPainted: {
    work: 'An event’s content painted there',
    baseline: 'The same',
    target: '≤ 1.2×, layout shift under 0.05',
  },
  landingWorks: {
    work: 'Until the landing page works there',
    baseline: 'The same sources as one code-split bundle',
    target: '≤ 1.15×',
  },
  eventWorks: {
    work: 'Until an event’s page works there',
    baseline: 'The same',
    target: '≤ 1.15×',
  },
  landingScript: {
    work: 'JavaScript before the landing page works (Brotli)',
    baseline: '',
    target: '≤ 180 KB, 2 round trips in series',
  },
  manyModules: {
    work: 'Landing page with 50 more modules registered',
    baseline: 'With five',
    target: '≤ 1.05×',
  },
  extrasOff: {
    work: 'The landing page with the extras off',
    baseline: 'An installation without them',
    target: 'No more bytes',
  },
  followedLink: {
    work: 'Following a link to an event, on that phone',
    baseline: 'Opening it cold',
    target: '≤ 0.25×',
  },
  openingMinute: {
    work: 'The opening minute: 2,000 students on new connections, from page to QR picture, 300 seats',
    baseline: 'The same journey at a fortieth of that rate',
    target: 'Nobody fails; p95 to a seat or a refusal ≤ 5×; a scan’s p95 ≤ 3×; exactly 300 tickets',
  },
  openPages: {
    work: '500 open pages while all vote',
    baseline: 'A scan when idle',
    target: 'Each sees the totals within 2 s; a scan’s p95 ≤ 3×',
  },
  scanVerdict: {
    work: 'QR in view to verdict on screen, online and offline',
    baseline: 'A bare page with the same decoder and camera',
    target: '≤ 1.5×',
  },
  embeddedWrites: {
    work: 'A scan and a registration at 20,000 users and 200,000 tickets, embedded',
    baseline: 'The same at a tenth',
    target: '≤ 2×',
  },
  postgresWrites: {
    work: 'A scan and a registration there, on PostgreSQL',
    baseline: 'The same at a tenth',
    target: '≤ 2×',
  },
  embeddedReads: {
    work: 'Every other list, search and count there, embedded',
    baseline: 'The health check, in the same run',
    target: '≤ 100×',
  },
  postgresReads: {
    work: 'Every other list, search and count there, on PostgreSQL',
    baseline: 'The health check, in the same run',
    target: '≤ 100×',
  },
  embeddedRecordWrites: {
    work: 'Creating a record with a `unique` rule, 50 clients, embedded',
    baseline: 'Registrations in the same run',
    target: '≥ 0.5×',
  },
  postgresRecordWrites: {
    work: 'The same on PostgreSQL',
    baseline: 'The same',
    target: '≥ 0.5×',
  },
  embeddedRecordPages: {
    work: 'A page of records at 200,000, embedded',
    baseline: 'The health check, in the same run',
    target: '≤ 100×',
  },
  postgresRecordPages: {
    work: 'The same on PostgreSQL',
    baseline: 'The same',
    target: '≤ 100×',
  },
  exportsAndImports: {
    work: 'Exports and imports',
    baseline: 'A tenth of the rows',
    target: 'Linear; exports streamed',
  },
  duringBulkWork: {
    work: 'A scan’s and a page’s p95 during an import, an export or a mailing',
    baseline: '',
    target: '≤ 100 ms',
  },
  memory: {
    work: 'Server memory after the sell-out',
    baseline: '',
    target: '≤ 200 MB',
  },
};

export type Row = keyof typeof TARGETS;
