import { randomUUID } from 'node:crypto';
import { get, type Call } from './call';
import type { Reply } from './client';
import { BIGGEST_EVENT, codeOf } from './sample-shape';
import type { SampleSite } from './sample-site';

const SCAN = '/api/tickets/scan';
const UNDO = '/api/tickets/undoScan';
const LIST = '/api/door/{eventId}/list';
const ATTENDEES = '/api/events/{id}/attendees';
const [USED, UNUSED] = [200, 201];

const scan = ({ send }: SampleSite, ticket: number | string, scanId?: string): Promise<Reply> =>
  send(SCAN, { qrId: codeOf(ticket), eventId: BIGGEST_EVENT, scanId });

const turns = new WeakMap<SampleSite, number>();

/** Admits the next unused ticket and takes that back, which leaves the site's counts as they were. */
async function admitAndUndo(site: SampleSite): Promise<Record<'scan' | 'undo', Reply>> {
  const turn = turns.get(site) ?? 0;
  turns.set(site, turn + 1);
  const scanId = randomUUID();
  return {
    scan: await scan(site, (UNUSED + 2 * turn) % site.shape.biggest, scanId),
    undo: await site.send(UNDO, { scanId }),
  };
}

async function poll(site: SampleSite, meanwhile?: typeof admitAndUndo): Promise<Reply> {
  const since = (cursor: string): Promise<Reply> =>
    site.send(`/api/door/${BIGGEST_EVENT}/list?since=${cursor}`);
  const { cursor } = JSON.parse((await since(String(site.shape.biggest))).text());
  await meanwhile?.(site);
  return since(cursor);
}

const attendees = (name: string, query: (site: SampleSite) => string, expect = /"name"/): Call =>
  get(`Attendees, ${name}`, ATTENDEES, (site) => [BIGGEST_EVENT, query(site)], expect);

export const SCANS: Call[] = [
  {
    name: 'Scan, fresh ticket',
    route: SCAN,
    make: async (site) => (await admitAndUndo(site)).scan,
    expect: /"admitted"/,
  },
  {
    name: 'Scan, used ticket',
    route: SCAN,
    make: (site) => scan(site, USED),
    expect: /alreadyUsed/,
  },
  { name: 'Scan, unknown', route: SCAN, make: (site) => scan(site, 'none'), expect: /notFound/ },
  {
    name: 'Undo a scan',
    route: UNDO,
    make: async (site) => (await admitAndUndo(site)).undo,
    expect: /undone/,
  },
];

export const DOOR_LISTS: Call[] = [
  {
    name: 'Door’s poll, no change',
    route: LIST,
    make: (site) => poll(site),
    expect: /"tickets":\[\]/,
  },
  {
    name: 'Door’s poll, one change',
    route: LIST,
    make: (site) => poll(site, admitAndUndo),
    expect: /"tickets":\[\{[^}]+\}\]/,
  },
  get('Door’s whole list', LIST, () => [BIGGEST_EVENT], /"full":true/),
  get('An event’s team', '/api/events/{id}/staff', () => [BIGGEST_EVENT], /"data":\[/),
  get('My Events', '/api/events/mine', () => [], /"total":[1-9]/),
  get('Share screen', '/api/events/{id}/sharing', () => [BIGGEST_EVENT], /"registrations"/),
  get('Attendance', '/api/door/{eventId}/attendance', () => [BIGGEST_EVENT], /"repeated"/),

  get('Audience of a message', '/api/events/{id}/audience', () => [BIGGEST_EVENT], /"recipients"/),
  get('Sent messages', '/api/events/{id}/messages', () => [BIGGEST_EVENT], /"total"/),
  get('Applications', '/api/events/{id}/applications', () => [BIGGEST_EVENT], /"counts"/),
  get(
    'Export applications, csv',
    '/api/events/{id}/applications.csv',
    () => [BIGGEST_EVENT],
    /Status/,
  ),
  get(
    'Export applications, xlsx',
    '/api/events/{id}/applications.xlsx',
    () => [BIGGEST_EVENT],
    /^PK/,
  ),

  attendees('first page', () => 'page=1'),
  attendees('last page', ({ shape }) => `page=${shape.biggest / 25}`),
  attendees('arrived', () => 'filter=arrived'),
  attendees('not arrived', () => 'filter=notArrived'),
  attendees('walk-ins', () => 'filter=walkIns'),
  attendees('search, many', () => 'q=sara'),
  attendees('search, one', () => 'q=100123@', /"total":1,/),
  attendees('search, none', () => 'q=nobody', /"total":0,/),
  attendees('search, one letter', () => 'q=s'),
  attendees('waiting, first page', () => 'filter=waiting'),
  attendees('waiting, last page', ({ shape }) => `filter=waiting&page=${shape.waiting / 25}`),
  attendees(
    'waiting, search',
    ({ shape }) => `filter=waiting&q=${100_020 + shape.biggest}@`,
    /"total":1,/,
  ),
];
