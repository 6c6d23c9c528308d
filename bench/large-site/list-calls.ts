import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { get, type Call } from './call';
import { samplePerson } from './sample-people';
import { BIGGEST_EVENT, idOf, type Shape } from './sample-shape';
import type { SampleSite } from './sample-site';

const SOME = /"id"/;
const COUNTED = /"count":[1-9]/;
const nothing = (): string[] => [];

/** What is typed, and how many of the accounts and audit entries hold it. */
const SEARCHES: [kind: string, typed: string, matches: 'many' | 'one' | 'none'][] = [
  ['a common name', 'sara', 'many'],
  ['two Arabic words', 'احمد المطيرى', 'many'],
  ['what all have', 'example', 'many'],
  ['one whole address', samplePerson(123).email, 'one'],
  ['part of one address', '100123@', 'one'],
  ['no match', 'nobody', 'none'],
  ['one letter', 's', 'many'],
  ['two letters', 'sa', 'many'],
  ['two letters, no match', 'qx', 'none'],
];
const COUNTS = { many: '[1-9]\\d*', one: '1', none: '0' };

const searches = SEARCHES.flatMap(([kind, typed, matches]) => {
  const counted = new RegExp(`"(count|total)":${COUNTS[matches]}\\}`);
  const q = `q=${typed}`;
  return [
    get(
      `Users, ${kind}`,
      '/api/user/all/{page}',
      () => [1, q],
      matches === 'none' ? /^\[\]$/ : SOME,
    ),
    get(`Count of users, ${kind}`, '/api/user/count', () => [q], counted),
    get(`Audit log, ${kind}`, '/api/audit/all/{page}', () => [1, q], counted),
  ];
});

function pages(
  name: string,
  route: string,
  pageCount: (shape: Shape) => number,
  values = (page: number): (string | number)[] => [page],
): Call[] {
  return Object.entries({ first: 0, middle: 0.5, last: 1 }).map(([which, share]) => {
    const page = (shape: Shape): number => Math.max(1, Math.floor(share * pageCount(shape)));
    return get(`${name}, ${which} page`, route, ({ shape }) => values(page(shape)), SOME);
  });
}

/** The last in line for the biggest event, who holds tickets to others. */
const somebody = ({ shape }: SampleSite): string => idOf(shape.biggest + shape.waiting - 1);

/** The same call when the server cannot answer from memory, since an event's seats have moved. */
const afterAChange = (call: Call): Call => ({
  ...call,
  name: `${call.name}, after a change`,
  async make(sample) {
    const { site, shape } = sample;
    const walkIn = `POST /events/${idOf(shape.events - 1)}/walkIns`;
    const { ticketId } = await site.call(site.admin, walkIn, { name: 'Sample guest' });
    await site.call(site.admin, `DELETE /tickets/${ticketId}`);
    return call.make(sample);
  },
});

const eventReads = [
  ...pages(
    'Events',
    '/api/events/all/{page}/{size}',
    ({ events }) => events / 6,
    (page) => [page, 6],
  ),
  get('Open events', '/api/events/all/{page}/{size}', () => [1, 6, 'status=open'], SOME),
  ...['all', 'open', 'closed'].map((status) =>
    get(`Count of ${status} events`, '/api/events/count/{status}', () => [status], COUNTED),
  ),
  get('Next event', '/api/events/closestEvent', nothing, /"date"/),
];

export const LIST_CALLS: Call[] = [
  ...pages('Users', '/api/user/all/{page}', ({ users }) => users / PAGE_SIZES.users),
  get('Count of users', '/api/user/count', nothing, COUNTED),
  ...pages(
    'Audit log',
    '/api/audit/all/{page}',
    (shape) => shape.auditEntries / PAGE_SIZES.auditEntries,
  ),
  ...searches,
  ...Object.entries({ middle: 0.5, last: 1 }).map(([which, share]): Call => ({
    name: `Users, a common name, ${which} page`,
    route: '/api/user/all/{page}',
    expect: SOME,
    async make({ send }) {
      const { count } = JSON.parse((await send('/api/user/count?q=sara')).text());
      return send(`/api/user/all/${Math.floor((share * count) / PAGE_SIZES.users)}?q=sara`);
    },
  })),
  get('One user', '/api/user/{id}', (site) => [somebody(site)], SOME),
  get(
    'What deleting a user does',
    '/api/user/{id}/consequences',
    (site) => [somebody(site), 'to=deleted'],
    /"tickets"/,
  ),
  get('One’s own files', '/api/user/{id}/answer-files', ({ adminId }) => [adminId], /"data"/),
  get(
    'One’s own files in records',
    '/api/user/{id}/record-files',
    ({ adminId }) => [adminId],
    /"data"/,
  ),
  get(
    'An event’s count of records',
    '/api/events/{id}/record-count',
    () => [BIGGEST_EVENT],
    /"count"/,
  ),
  get('One’s own data', '/api/user/{id}/data', ({ adminId }) => [adminId], /"account"/),

  ...['all', 'unused', 'used'].map((status) =>
    get(`Count of ${status} tickets`, '/api/tickets/count/{status}', () => [status], COUNTED),
  ),
  get(
    'One user’s tickets',
    '/api/tickets/userTickets/{userId}/{page}/{status}',
    () => [idOf(20), 1, 'all'],
    SOME,
  ),
  get(
    'Count of one user’s tickets',
    '/api/tickets/count/{status}/{userId}',
    () => ['all', idOf(20)],
    COUNTED,
  ),
  get(
    'Ticket status, last in line',
    '/api/tickets/checkTicketStatus/{userId}/{eventId}',
    (site) => [somebody(site), BIGGEST_EVENT],
    /waitlistPosition/,
  ),
  get('Waitlist places', '/api/tickets/waitlist/{userId}', (site) => [somebody(site)], SOME),
  get('Dashboard charts', '/api/insights', nothing, /College of/),
  get('Setup checklist', '/api/club/setup', nothing, /"event":true/),
  get('Metrics', '/api/metrics', nothing, /outbox_failed_mails [1-9]/),

  ...eventReads,
  ...eventReads.map(afterAChange),
  get('One event', '/api/events/{id}', () => [BIGGEST_EVENT], SOME),
  get(
    'One event’s calendar file',
    '/api/events/{id}/calendar.ics',
    () => [BIGGEST_EVENT],
    /VEVENT/,
  ),
  get('Events for scanners', '/api/events/getEventsForScanner', nothing, SOME),

  ...pages(
    'Published posts',
    '/api/blogs/published',
    ({ posts }) => (posts * 0.9) / 6,
    (page) => [`page=${page}&limit=6`],
  ),
  get('Published posts of one type', '/api/blogs/published', () => ['type=link&limit=6'], SOME),
  ...pages(
    'All posts',
    '/api/blogs/all/{page}/{limit}',
    ({ posts }) => posts / 9,
    (page) => [page, 9],
  ),
  get('One post', '/api/blogs/blogById/{id}', () => [idOf(20)], SOME),
  ...pages(
    'Messages',
    '/api/contact/all/{page}',
    ({ messages }) => messages / PAGE_SIZES.contactMessages,
  ),
  get('Mail queue', '/api/mail/queue', () => [], /"waiting"/),
  ...pages(
    'Failed mail',
    '/api/mail/failed/all/{page}',
    (shape) => shape.failedMails / PAGE_SIZES.failedMails,
  ),

  get('RSS feed', '/feed.xml', nothing, /<item>/),
  get('Calendar feed', '/calendar.ics', nothing, /VEVENT/),
  get('Sitemap', '/sitemap.xml', nothing, /<lastmod>/),
];
