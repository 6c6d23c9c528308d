import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import AllEventsPage from './all-events-page';

/** Lists `count` events, of which the second is online and the fourth can be deleted. */
function open(count, { search = '', replies: overrides = {} } = {}) {
  const events = Array.from({ length: count }, (_, index) =>
    sampleEvent({
      id: `e${index + 1}`,
      title: `Talk ${index + 1}`,
      eventType: index === 1 ? 'online' : 'in-person',
    }),
  );
  const pageOf = (page) => () => ({
    data: events.slice((page - 1) * 3, page * 3),
    total: events.length,
  });
  const replies = {
    'GET /events/all/1/3': pageOf(1),
    'GET /events/all/2/3': pageOf(2),
    'GET /events/e1': { data: sampleEvent({ availableTickets: 0, heldBack: 10, waiting: 3 }) },
    'GET /events/e1/record-count': { count: 12 },
    'GET /events/e4/record-count': { count: 0 },
    'GET /events/e4': { data: sampleEvent() },
    'DELETE /events/delete/e4': () => {
      events.splice(3, 1);
      return { message: 'Event deleted successfully!' };
    },
    ...overrides,
  };
  const path = '/admin/allEvents';
  return {
    replies,
    ...renderPage(<AllEventsPage />, { role: 'admin', path, url: path + search, replies }),
  };
}

test('open events come first, three a page, each with its type and a link to edit it', async () => {
  const { calls } = open(4);
  const cards = await screen.findAllByRole('article');

  expect(calls[0].line).toBe('GET /events/all/1/3?status=open');
  expect(cards[0]).toHaveTextContent('In-Person Event');
  expect(cards[1]).not.toHaveTextContent('In-Person Event');
  expect(screen.getByLabelText('Edit Talk 2')).toHaveAttribute(
    'href',
    '/admin/allEvents/editEvent?id=e2',
  );
  expect(screen.getByText('Page 1 of 2')).toBeVisible();
});

test('changing the filter returns to the first page', async () => {
  const { user, calls } = open(4);
  await user.click(await screen.findByText('Next'));
  await screen.findByText('Talk 4');
  await user.selectOptions(screen.getByLabelText('Filter'), 'Closed');

  await screen.findByText('Talk 1');
  expect(calls.at(-1).line).toBe('GET /events/all/1/3?status=closed');
});

test('an empty list offers the other events, and then to create one', async () => {
  const { user } = open(0);
  expect(await screen.findByText('No events found. Please try a different filter.')).toBeVisible();
  await user.click(screen.getByText('Show all events'));
  expect(await screen.findByText('No events yet')).toBeVisible();
});

test('a list that fails to load can be tried again', async () => {
  const { user, replies } = open(0, { replies: { 'GET /events/all/1/3': new TypeError() } });
  const message = 'Error fetching events data: The site cannot be reached.';
  expect(await screen.findByText(message)).toBeVisible();

  replies['GET /events/all/1/3'] = { data: [sampleEvent()], total: 1 };
  await user.click(screen.getByText('Try again'));
  expect(await screen.findByText('Sample event')).toBeVisible();
});

test('deleting says whom it touches, and Cancel deletes nothing', async () => {
  const { user, calls } = open(1);
  await user.click(await screen.findByLabelText('Delete Talk 1'));
  const dialog = screen.getByRole('dialog', {
    name: 'Are you sure you want to delete this event?',
  });
  expect(
    await within(dialog).findByText(/Its 40 tickets stop.*the 3 on its waitlist/),
  ).toBeVisible();
  expect(await within(dialog).findByText(/The 12 records that modules keep/)).toBeVisible();
  await user.click(within(dialog).getByText('Cancel'));

  expect(dialog).not.toBeInTheDocument();
  expect(calls.filter(({ line }) => !line.startsWith('GET'))).toEqual([]);
});

test('deleting the only event of a page steps back a page', async () => {
  const { user } = open(4, { search: '?filter=all&page=2' });
  await user.click(await screen.findByLabelText('Delete Talk 4'));
  await user.click(screen.getByText('Yes, Delete'));

  expect(await screen.findByText('Event deleted successfully!')).toBeVisible();
  expect(await screen.findByText('Talk 1')).toBeVisible();
  expect(location.search).toBe('?filter=all');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test.each([
  ['An error occurred', new TypeError('Failed to fetch')],
  ['No answer came, so this may have gone through all the same.', new TypeError()],
  ['Too busy', failureReply(429, 'Too busy')],
])('a failed deletion says "%s" in the dialog', async (message, reply) => {
  const { user } = open(1, { replies: { 'DELETE /events/delete/e1': reply } });
  await user.click(await screen.findByLabelText('Delete Talk 1'));
  await user.click(screen.getByText('Yes, Delete'));
  expect(await within(screen.getByRole('dialog')).findByText(message)).toBeVisible();
});

test('a second press after a lost reply finds the event gone, and counts that as deleted', async () => {
  const refusal = (code) => Response.json({ code, message: code }, { status: 404 });
  const answers = [new TypeError(), refusal('route_not_found'), refusal('event_not_found')];
  const { user, calls } = open(1, {
    replies: { 'DELETE /events/delete/e1': () => answers.shift() },
  });
  await user.click(await screen.findByLabelText('Delete Talk 1'));
  for (const said of [/may have gone through/, 'route_not_found', 'It had been removed already.']) {
    await user.click(screen.getByText('Yes, Delete'));
    expect(await screen.findByText(said)).toBeVisible();
  }
  expect(screen.queryByRole('dialog')).toBeNull();
  const lines = () => calls.map(({ line }) => line).join();
  await waitFor(() => expect(lines().split('DELETE').at(-1)).toContain('GET /events/all'));
});
