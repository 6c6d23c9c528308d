import { sampleTicket } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { TicketCard } from './ticket-card';

const guest = {
  id: 'g1',
  holderName: 'Sample guest',
  qrCode: 'g.png',
  code: 'abcd1234',
  status: 'unused',
  price: 2,
};
const week = (number, more = {}) => ({
  id: `w${number}`,
  name: `Week ${number}`,
  date: `2099-03-0${number}T15:00:00Z`,
  endDate: `2099-03-0${number}T17:00:00Z`,
  ...more,
});
const coming = { endDate: '2099-04-01T00:00:00Z' };

test('a series shows its next session, and cannot be cancelled once it was used', () => {
  const sessions = [week(1, { admitted: true }), week(2), week(3)];
  const ticket = sampleTicket({ price: 2, usedAt: sessions[0].date }, { ...coming, sessions });
  renderPage(<TicketCard ticket={ticket} />, { role: 'user' });
  expect(screen.getByText('Next:').parentElement).toHaveTextContent('Week 2');
  expect(screen.getByText('3 sessions · Attended: 1')).toBeVisible();
  expect(screen.queryByText(/Cancel Ticket|at the door/)).toBeNull();
});

test('a holder adds a guest, and shows and removes another', async () => {
  const ticket = sampleTicket(
    { price: 2, guests: [guest], guestOffer: { most: 2, price: 3, currency: 'KWD' } },
    coming,
  );
  const adding = `POST /tickets/${ticket.id}/guests`;
  const replies = { [adding]: { message: 'Added.' }, 'DELETE /tickets/g1': { message: 'Gone.' } };
  const { user, calls } = renderPage(<TicketCard ticket={ticket} />, { role: 'user', replies });
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  expect(screen.getByText(/Pay KWD.4.000 at the door/)).toBeVisible();

  await press('Add a guest');
  await user.type(await screen.findByLabelText('Name of guest 2'), 'Second');
  await press('Get tickets');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(calls[0]).toMatchObject({ line: adding, body: { guests: [{ name: 'Second' }] } });

  await press('Show Ticket of Sample guest');
  expect(within(screen.getByRole('dialog')).getByRole('img')).toHaveAttribute(
    'src',
    '/uploads/qrcodes/g.png',
  );
  await press('Remove guest');
  await press('Yes, Remove');
  await waitFor(() => expect(calls.at(-1).line).toBe('DELETE /tickets/g1'));
});
