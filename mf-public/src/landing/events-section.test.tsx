import { lateEvent } from '@foyer-club/shared/internal/samples';
import type { ClubEvent } from '@foyer-club/shared';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { EventsSection } from './events-section';

const FIRST_PAGE = 'GET /events/all/1/6?status=all';
const pageOf = (event: Partial<ClubEvent>, total = 1) => ({ data: [lateEvent(event)], total });
const open = (replies: Replies, url = '/') =>
  renderPage(<EventsSection />, { path: '/', url, replies });

test('a card gives the date in the club’s zone, the place and the price', async () => {
  open({ [FIRST_PAGE]: pageOf({}) });
  expect(screen.getByRole('status')).toHaveTextContent('Loading...');
  expect(await screen.findByRole('article')).toHaveTextContent(
    /March 2, 2099, 1:00 AM.*Rust night.*Main hall.*KWD 1\.250/,
  );
  expect(screen.getByRole('link', { name: 'Rust night' })).toHaveAttribute('href', '/events/e1');
  expect(screen.getByRole('link', { name: 'Join Event' })).toBeVisible();
});

test.each<[string, Partial<ClubEvent>]>([
  ['42 seats left', {}],
  ['1 seat left', { availableTickets: 1 }],
  ['Full', { registrationState: 'full', availableTickets: 0 }],
  ['Closed', { registrationState: 'ended' }],
  ['Opens soon', { registrationState: 'notYet' }],
  ['Free', { price: 0 }],
  ['Location to be announced', { location: '' }],
  ['Online Event', { eventType: 'online', location: '' }],
])('a card says "%s"', async (text, event) => {
  open({ [FIRST_PAGE]: pageOf(event) });
  expect(await screen.findByText(text)).toBeVisible();
});

test('joining hands the event over, but never its meeting link', async () => {
  const meetingLink = 'https://meet.example.com/rust';
  const { user } = open({ [FIRST_PAGE]: pageOf({ eventType: 'online', meetingLink }) });
  await user.click(await screen.findByRole('link', { name: 'Join Online' }));
  expect(location.pathname + location.search).toBe('/eventDetails?id=e1');
  expect(history.state.usr).toEqual(lateEvent({ eventType: 'online' }));
});

test('a visitor turns the page, and a new filter starts at page 1', async () => {
  const { user } = open({
    [FIRST_PAGE]: pageOf({}, 7),
    'GET /events/all/2/6?status=all': pageOf({ title: 'Seventh' }, 7),
    'GET /events/all/1/6?status=closed': { data: [], total: 0 },
  });
  await user.click(await screen.findByRole('button', { name: 'Next' }));
  expect(await screen.findByText('Seventh')).toBeVisible();
  expect(location.search).toBe('?page=2');

  await user.selectOptions(screen.getByLabelText('Filter Events:'), 'Closed Events');
  expect(await screen.findByText('No events found. Please try a different filter.')).toBeVisible();
  expect(location.search).toBe('?filter=closed');
});

test.each(['?page=9', '?page=-1&filter=nonsense'])('%s still shows events', async (search) => {
  open(
    { [FIRST_PAGE]: pageOf({}), 'GET /events/all/9/6?status=all': { data: [], total: 1 } },
    `/${search}`,
  );
  expect(await screen.findByText('Rust night')).toBeVisible();
});

test('a failed list names the cause, and can be tried again', async () => {
  const replies: Replies = { [FIRST_PAGE]: failureReply(500, 'The database is busy.') };
  const { user } = open(replies);
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Error fetching events data: The database is busy.',
  );
  replies[FIRST_PAGE] = pageOf({});
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('Rust night')).toBeVisible();
});

test('the card of an event of several days gives its last', async () => {
  open({ [FIRST_PAGE]: pageOf({ endDate: '2099-03-04T14:00:00.000Z' }) });
  expect(await screen.findByRole('article')).toHaveTextContent('– March 4, 2099, 5:00 PM');
});

test.each<[string, string, Partial<ClubEvent>]>([
  ['Join the waitlist', '/eventDetails?id=e1', { registrationState: 'full' }],
  [
    'Apply',
    '/eventDetails?id=e1',
    {
      registrationState: 'full',
      ticketTypes: [{ id: 't1', name: 'Hacker', price: 0, state: 'full', needsApproval: true }],
    },
  ],
  ['View Event', '/events/e1', { registrationState: 'full', waitlistClosed: true }],
  ['View Event', '/events/e1', { registrationState: 'ended' }],
  ['View Event', '/events/e1', { registrationState: 'notYet' }],
])('a card offers "%s", at %s, for %j', async (name, path, event) => {
  open({ [FIRST_PAGE]: pageOf(event) });
  expect(await screen.findByRole('link', { name })).toHaveAttribute('href', path);
});
