import { SAMPLE_IMAGE, sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import type { Ticket } from '@foyer-club/shared';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import MyTicketsPage from './my-tickets-page';

const PLACES = 'GET /tickets/waitlist/user-id';
const holding = (
  tickets: Ticket[],
  { status = 'unused', page = 1, count = tickets.length } = {},
) => ({
  [`GET /tickets/userTickets/user-id/${page}/${status}`]: tickets,
  [`GET /tickets/count/${status}/user-id`]: { count },
});
const open = (replies: Replies) =>
  renderPage(<MyTicketsPage />, {
    role: 'user',
    replies: Object.assign(replies, SAMPLE_IMAGE, {
      'GET /applications/mine': { data: [] },
      [PLACES]: replies[PLACES] ?? { data: [], closed: [] },
    }),
  });

test('a holder sees their unused tickets first, each with its QR code', async () => {
  open(holding([sampleTicket()]));
  expect(screen.getByRole('status')).toHaveTextContent('Loading...');
  expect(screen.getByRole('combobox')).toHaveDisplayValue('Unused Tickets');
  const ticket = await screen.findByRole('article');
  for (const text of [
    'Event: Robot workshop',
    'Date: March 2, 2099, 1:00 AM',
    'Location: Lab 2',
    'Name: Sample user',
    'Ticket code: 0123 4567 89AB CDEF 0123 4567 89AB CDEF',
    'Pay KWD 1.250 at the door',
  ])
    expect(ticket).toHaveTextContent(text);
  expect(screen.getByText('Unused')).toHaveClass('success');
  expect(screen.getByRole('img', { name: 'QR code for Robot workshop' })).toHaveAttribute(
    'src',
    '/uploads/qrcodes/code.png',
  );
});

test('a QR code that does not load points to the code for typing', async () => {
  open(holding([sampleTicket()]));
  fireEvent.error(await screen.findByRole('img'));
  expect(screen.getByRole('article')).toHaveTextContent(/did not load.*0123 4567/);
});

test('an online event’s ticket leads to the meeting', async () => {
  const meetingLink = 'https://meet.example.com/robots';
  open(holding([sampleTicket({}, { eventType: 'online', location: '', meetingLink })]));
  expect(await screen.findByRole('article')).toHaveTextContent('Location: Online Event');
  expect(screen.getByRole('link', { name: 'JOIN MEETING NOW' })).toHaveAttribute(
    'href',
    meetingLink,
  );
  expect(screen.queryByText(/Pay /)).toBeNull();
});

test('a holder turns the page, and a new filter starts at page 1', async () => {
  const { user } = open({
    ...holding([sampleTicket()], { count: 7 }),
    ...holding([sampleTicket({}, { title: 'Seventh' })], { page: 2, count: 7 }),
    ...holding([sampleTicket({ status: 'used' })], { status: 'used' }),
  });
  await user.click(await screen.findByRole('button', { name: 'Next' }));
  expect(await screen.findByText('Seventh')).toBeVisible();
  expect(screen.getByText('Page 2 of 2')).toBeVisible();

  await user.selectOptions(screen.getByRole('combobox'), 'Used Tickets');
  expect(await screen.findByText('Used')).toHaveClass('danger');
  expect(screen.queryByText(/Pay /)).toBeNull();
});

test('somebody without tickets is pointed to the events', async () => {
  open(holding([]));
  expect(await screen.findByText('No tickets found.')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Browse Events' })).toHaveAttribute('href', '/#events');
});

test.each(Object.keys(holding([])))(
  'a failed %s is named, and can be tried again',
  async (call) => {
    const replies: Replies = {
      ...holding([sampleTicket()]),
      [call]: failureReply(500, 'The database is busy.'),
    };
    const { user } = open(replies);
    expect(await screen.findByRole('alert')).toHaveTextContent(
      'Failed to fetch tickets: The database is busy.',
    );
    expect(screen.queryByRole('article')).toBeNull();

    Object.assign(replies, holding([sampleTicket()]));
    await user.click(screen.getByRole('button', { name: 'Try again' }));
    expect(await screen.findByRole('article')).toBeVisible();
  },
);

test('a ticket gives its event’s last day, links its place, and afterwards has no money to pay or Cancel', async () => {
  const location = 'https://example.com/map';
  const when = { date: '2020-03-06T06:00:00.000Z', endDate: '2020-03-08T14:00:00.000Z' };
  open(holding([sampleTicket({}, { ...when, location })]));
  const ticket = await screen.findByRole('article');
  expect(ticket).toHaveTextContent('March 6, 2020, 9:00 AM – March 8, 2020, 5:00 PM');
  expect(screen.getByRole('link', { name: location })).toHaveAttribute('href', location);
  expect(ticket).toHaveTextContent('KWD 1.250 · This event has ended');
  expect(ticket).not.toHaveTextContent('at the door');
  expect(ticket).not.toHaveTextContent('Cancel');
});

test('a seat from the line shows as a ticket without a reload', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const place = { position: 1, price: 2, currency: 'KWD', event: ticketedEvent() };
  const replies: Replies = { ...holding([]), [PLACES]: { data: [place], closed: [] } };
  open(replies);
  await screen.findByText('Number 1 in line');
  Object.assign(replies, holding([sampleTicket()]), { [PLACES]: { data: [], closed: [] } });
  await act(() => jest.advanceTimersByTimeAsync(16_000));
  expect(await screen.findByRole('article')).toHaveTextContent('Robot workshop');
  expect(screen.queryByText('Number 1 in line')).toBeNull();
  jest.useRealTimers();
});

test('a place in a line that has closed says so', async () => {
  open({ ...holding([]), [PLACES]: { data: [], closed: [ticketedEvent()] } });
  expect(await screen.findByText('Waitlist closed: no seat came free')).toBeVisible();
});
