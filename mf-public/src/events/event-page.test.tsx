import { lateEvent } from '@foyer-club/shared/internal/samples';
import type { ClubEvent } from '@foyer-club/shared';
import type { Role } from '@foyer-club/shared/rules';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, screen } from '@testing-library/react';
import EventPage from './event-page';
import EventPageLink from './event-page-link';

const EVENT = 'GET /events/e1';
const withEvent = (changes?: Partial<ClubEvent>) => ({ [EVENT]: { data: lateEvent(changes) } });
const open = (replies: Replies, role?: Role) =>
  renderPage(<EventPage />, { path: '/events/:id', url: '/events/e1', replies, role });

afterEach(() => jest.useRealTimers());
afterEach(() => Reflect.deleteProperty(navigator, 'share'));

test('a visitor reads about an event and can join it', async () => {
  open(withEvent());
  expect(screen.getByRole('status', { name: 'Loading the event' })).toBeVisible();
  expect(await screen.findByRole('heading', { level: 1, name: 'Rust night' })).toBeVisible();
  for (const text of ['March 2, 2099, 1:00 AM', 'Main hall', 'KWD 1.250', '42 seats left'])
    expect(screen.getByText(text)).toBeVisible();
  expect(screen.getByText('Monday, until 4:00 AM · Kuwait time')).toBeVisible();
  expect(screen.getByText(/Bring a laptop/).textContent).toBe('Bring a laptop.\nPizza after.');
  expect(screen.getByRole('link', { name: 'Join Event' })).toHaveAttribute(
    'href',
    '/eventDetails?id=e1',
  );
  expect(document.title).toBe('Rust night · CTRL');
});

test('an event that ends on another day says which', async () => {
  open(withEvent({ endDate: '2099-03-03T15:00:00.000Z' }));
  expect(await screen.findByText(/until March 3, 2099, 6:00 PM/)).toBeVisible();
});

test.each<[string, Partial<ClubEvent>]>([
  ['Every seat is taken.', { registrationState: 'full' }],
  ['Registration has ended.', { registrationState: 'ended' }],
  [
    'Registration opens on February 1, 2099, 6:00 PM.',
    { registrationState: 'notYet', registrationOpensAt: '2099-02-01T15:00:00.000Z' },
  ],
])('"%s" takes the place of the invitation', async (reason, changes) => {
  open(withEvent(changes));
  expect(await screen.findByText(reason)).toBeVisible();
  expect(screen.queryByRole('link', { name: 'Join Event' })).toBeNull();
  const name =
    changes.registrationState === 'notYet'
      ? 'Log in now, and join in one tap'
      : 'Already registered? Log In';
  expect(screen.getByRole('link', { name })).toBeVisible();
});

test('where no module joins in place, Join leads to the registration page', async () => {
  const url = '/events/e1?via=poster';
  const { user } = renderPage(<EventPage />, { path: '/events/:id', url, replies: withEvent() });
  await user.click(await screen.findByRole('link', { name: 'Join Event' }));
  expect(location.pathname + location.search).toBe('/eventDetails?id=e1&via=poster');
});

test('a full event leads to its waitlist', async () => {
  open(withEvent({ registrationState: 'full' }));
  expect(await screen.findByRole('link', { name: 'Join the waitlist' })).toHaveAttribute(
    'href',
    '/eventDetails?id=e1',
  );
});

test('the countdown becomes the invitation by itself', async () => {
  const registrationOpensAt = new Date(Date.now() + 3_600_000).toISOString();
  jest.useFakeTimers({ advanceTimers: true });
  const replies = withEvent({ registrationState: 'notYet', registrationOpensAt });
  open(replies);
  expect(await screen.findByText(/^Opens in \d\d:\d\d:\d\d$/)).toBeVisible();
  Object.assign(replies, withEvent());
  jest.setSystemTime(Date.parse(registrationOpensAt));
  await act(() => jest.advanceTimersByTimeAsync(1000));
  expect(await screen.findByRole('link', { name: 'Join Event' })).toBeVisible();
});

test('a ticket leads to its event’s page', () => {
  renderPage(<EventPageLink ticket={{ eventData: { eventId: 'e1', title: 'Rust night' } }} />);
  expect(screen.getByRole('link', { name: 'View Event Rust night' })).toHaveAttribute(
    'href',
    '/events/e1',
  );
});

test('a scanner is told that they cannot register', async () => {
  open(withEvent(), 'scanner');
  expect(await screen.findByText(/cannot register for events/)).toBeVisible();
});

test('a visitor copies the link, and is told if the browser refuses', async () => {
  const { user } = open(withEvent());
  const writeText = jest.spyOn(navigator.clipboard, 'writeText');
  await user.click(await screen.findByRole('button', { name: 'Copy Link' }));
  expect(await screen.findByText('Link copied.')).toBeInTheDocument();
  expect(writeText).toHaveBeenCalledWith(`${location.origin}/e/sample-event?via=link`);

  writeText.mockRejectedValueOnce(new Error('Denied'));
  await user.click(screen.getByRole('button', { name: 'Copy Link' }));
  expect(await screen.findByText(/did not allow copying/)).toBeInTheDocument();
});

test('a phone offers its own share sheet', async () => {
  const share = jest.fn();
  Object.assign(navigator, { share });
  const { user } = open(withEvent());
  await user.click(await screen.findByRole('button', { name: 'Share' }));
  expect(share).toHaveBeenCalledWith({
    title: 'Rust night',
    url: `${location.origin}/e/sample-event?via=link`,
  });
});

test('a deleted event is not found', async () => {
  open({ [EVENT]: failureReply(404) });
  expect(await screen.findByRole('heading', { name: 'Event not found' })).toBeVisible();
});

test('an event that failed to load can be tried again', async () => {
  const replies: Replies = { [EVENT]: new Error('Offline') };
  const { user } = open(replies);
  expect(await screen.findByRole('alert')).toHaveTextContent('The event could not be loaded');
  Object.assign(replies, withEvent());
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('heading', { name: 'Rust night' })).toBeVisible();
});

test('addresses in the description and the place are links', async () => {
  const [form, map] = ['https://example.com/form', 'https://example.com/map'];
  open(withEvent({ description: `Fill in ${form}.`, location: `Hall A, ${map}` }));
  for (const name of [form, map])
    expect(await screen.findByRole('link', { name })).toHaveAttribute('href', name);
});

const type = (name, price, more = {}) => ({
  id: name,
  name,
  price,
  available: 42,
  state: 'open',
  ...more,
});

test('types show their prices and states, and the page follows the next session', async () => {
  const sessions = [1, 8].map((day) => ({
    id: `${day}`,
    name: `Day ${day}`,
    date: `2099-03-0${day}T15:00:00.000Z`,
    endDate: `2099-03-0${day}T17:00:00.000Z`,
  }));
  const ticketTypes = [
    type('Early', 3, { state: 'full' }),
    type('Regular', 5, { needsApproval: true }),
    type('Table', 9, { needsApproval: true }),
  ];
  open(withEvent({ price: 5, ticketTypes, sessions, nextSession: sessions[1] }));
  expect(await screen.findByText('From KWD 5.000')).toBeVisible();
  expect(screen.getByText('Early').closest('li')).toHaveTextContent('Sold outKWD 3.000');
  expect(screen.getByRole('link', { name: 'Apply' })).toBeVisible();
  expect(screen.getByText('Next session').closest('li')).toHaveTextContent('Day 8');
  expect(screen.getByText('Sunday, until 8:00 PM · Kuwait time').closest('p')).toHaveTextContent(
    /March 8.*Day 8 · 2 sessions/,
  );
});

test('a host previews a draft as visitors will see it, and can go on to manage it', async () => {
  const ticketTypes = [type('Regular', 5), type('Speaker', 0, { code: 'stage' })];
  const draft = { data: lateEvent({ visibility: 'draft', canManage: true, ticketTypes }) };
  const answers = [failureReply(404), draft];
  renderPage(<EventPage />, {
    path: '/events/:id',
    url: '/events/e1',
    replies: { [EVENT]: () => answers.shift() },
    role: 'user',
    rules: ['event:manage'],
  });
  expect(await screen.findByText('This is a preview of a draft.')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Manage' })).toHaveAttribute('href', '/manage/events/e1');
  expect(screen.getByRole('button', { name: 'Join Event' })).toBeDisabled();
  expect(screen.queryByText('Speaker')).toBeNull();
});
