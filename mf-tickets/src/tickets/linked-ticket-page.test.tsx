import { api } from '@foyer-club/shared';
import { sampleTicket } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, screen } from '@testing-library/react';
import LinkedTicketPage from './linked-ticket-page';

const OPEN = 'POST /tickets/open';

function open(reply, url = '/ticket#t1.signature') {
  const replies = { [OPEN]: reply };
  const page = renderPage(<LinkedTicketPage />, { url, path: '/ticket', replies });
  async function askAgain(next) {
    replies[OPEN] = next;
    act(() => void page.store.dispatch(api.util.invalidateTags(['Ticket'])));
    await act(() => Promise.all(page.store.dispatch(api.util.getRunningQueriesThunk())));
  }
  return { ...page, replies, askAgain };
}

test('a visitor sees the ticket, and cannot cancel it', async () => {
  const { calls } = open(sampleTicket());
  expect(await screen.findByRole('img', { name: 'QR code for Robot workshop' })).toBeVisible();
  expect(calls).toMatchObject([{ line: OPEN, body: { token: 't1.signature' } }]);
  expect(screen.queryByRole('button', { name: /Cancel/ })).toBeNull();
  expect(document.querySelector('meta[name=robots]')).toHaveAttribute('content', 'noindex');
});

test('the ticket outlasts a lost connection, and not its cancellation', async () => {
  const { askAgain } = open(sampleTicket());
  await screen.findByRole('article');
  await askAgain(new TypeError());
  expect(screen.getByRole('article')).toBeVisible();
  await askAgain(failureReply(404, 'This ticket was cancelled.'));
  expect(await screen.findByText('This ticket was cancelled.')).toBeVisible();
  expect(screen.queryByRole('article')).toBeNull();
});

test('a ticket that did not arrive can be asked for again', async () => {
  const { user, replies } = open(new TypeError());
  const retry = await screen.findByRole('button', { name: 'Try again' });
  replies[OPEN] = sampleTicket();
  await user.click(retry);
  expect(await screen.findByRole('article')).toBeVisible();
});

test('an address with no token leads to My Tickets', () => {
  open(sampleTicket(), '/ticket');
  expect(location.pathname).toBe('/myTickets');
});
