import { SAMPLE_IMAGE, sampleTicket } from '@foyer-club/shared/internal/samples';
import { api } from '@foyer-club/shared';
import { renderPage } from '@foyer-club/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import NextTicket from './next-ticket';

const TICKETS = 'GET /tickets/userTickets/user-id/1/unused';
const past = sampleTicket({}, { endDate: '2020-01-01T00:00:00.000Z' });
// Saving outlives its page, and would otherwise call into the next test's replies.
const savingEnds = (store) =>
  act(() => Promise.all(store.dispatch(api.util.getRunningQueriesThunk())));

test('a holder finds their next ticket on the landing page', async () => {
  const tickets = [sampleTicket(), sampleTicket({ id: 't2' }, { title: 'Later' })];
  const { store } = renderPage(<NextTicket />, {
    role: 'user',
    replies: { [TICKETS]: tickets, ...SAMPLE_IMAGE },
  });
  const link = await screen.findByRole('link');
  expect(link).toHaveTextContent(
    'Your next ticket Robot workshop March 2, 2099, 1:00 AM Show Ticket',
  );
  expect(link).toHaveAttribute('href', '/myTickets');
  await savingEnds(store);
});

test.each([
  ['no ticket', <NextTicket />, { [TICKETS]: [] }],
  ['only a past ticket', <NextTicket />, { [TICKETS]: [past], ...SAMPLE_IMAGE }],
  ['no connection', <NextTicket />, { [TICKETS]: new TypeError() }],
])('somebody with %s sees nothing', async (_, fill, replies) => {
  const { store } = renderPage(<main>{fill}</main>, { role: 'user', replies });
  await waitFor(() =>
    expect(Object.values(store.getState().api.queries)[0].status).toMatch(/fulfilled|rejected/),
  );
  await savingEnds(store);
  expect(screen.getByRole('main')).toBeEmptyDOMElement();
});
