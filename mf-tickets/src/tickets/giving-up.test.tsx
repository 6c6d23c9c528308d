import { SAMPLE_IMAGE, sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { MyPlaces } from '../waitlist/my-places';
import { TicketCard } from './ticket-card';

const CANCEL = 'DELETE /tickets/t1';
const PLACES = 'GET /tickets/waitlist/user-id';
const waiting = { data: [{ position: 2, event: ticketedEvent() }], closed: [] };

function open(page, replies: Replies = {}) {
  const { user, calls } = renderPage(page, {
    role: 'user',
    replies: Object.assign(replies, SAMPLE_IMAGE),
  });
  return { calls, press: async (name) => user.click(await screen.findByRole('button', { name })) };
}

test('a holder is asked before their ticket is cancelled', async () => {
  const { press, calls } = open(<TicketCard ticket={sampleTicket()} />, {
    [CANCEL]: { message: 'Ticket cancelled.' },
  });
  await press('Cancel Ticket for Robot workshop');
  await press('Keep Ticket');
  expect(calls).toEqual([]);

  await press(/^Cancel Ticket/);
  await press('Yes, Cancel It');
  expect(await screen.findByText('Ticket cancelled.')).toBeInTheDocument();
  expect(calls.map(({ line }) => line)).toEqual([CANCEL]);
});

test.each([
  ['It has been used.', failureReply(400, 'It has been used.')],
  [
    'No answer came, so the ticket may or may not be cancelled. Check your connection.',
    new TypeError(),
  ],
])('a failed cancellation says "%s"', async (message, reply) => {
  const { press } = open(<TicketCard ticket={sampleTicket()} />, { [CANCEL]: reply });
  await press(/^Cancel Ticket/);
  await press('Yes, Cancel It');
  expect(await screen.findByText(message)).toBeInTheDocument();
});

test.each([
  ['used ticket', { ticket: sampleTicket({ status: 'used' }) }],
  ['past ticket', { ticket: sampleTicket({}, { endDate: '2020-01-01T00:00:00Z' }) }],
  ['saved copy', { ticket: sampleTicket(), saved: { ticket: sampleTicket() } }],
])('a %s cannot be cancelled', (_, props) => {
  open(<TicketCard {...props} />);
  expect(screen.getByRole('article')).not.toHaveTextContent('Cancel');
});

test('somebody sees their places in line and leaves one, at the second try', async () => {
  const replies: Replies = { [PLACES]: waiting, 'DELETE /events/e1/waitlist': new TypeError() };
  const { press } = open(<MyPlaces />, replies);
  expect(await screen.findByRole('region', { name: 'Your waitlist places' })).toHaveTextContent(
    /Robot workshop.*Number 2 in line/,
  );
  await press('Leave the waitlist for Robot workshop');
  await press('Yes, Leave');
  expect(await screen.findByText(/may or may not have left the waitlist/)).toBeInTheDocument();

  replies['DELETE /events/e1/waitlist'] = () => {
    replies[PLACES] = { data: [], closed: [] };
    return { message: 'You have left.' };
  };
  await press(/^Leave the waitlist/);
  await press('Yes, Leave');
  await waitFor(() => expect(screen.queryByText('On the waitlist')).toBeNull());
});

test('places that fail to load can be checked again', async () => {
  const replies: Replies = { [PLACES]: failureReply(500, 'Busy.') };
  const { press } = open(<MyPlaces />, replies);
  await screen.findByText('Your waitlist places could not be loaded: Busy.');
  replies[PLACES] = waiting;
  await press('Check again');
  expect(await screen.findByText('Number 2 in line')).toBeVisible();
});
