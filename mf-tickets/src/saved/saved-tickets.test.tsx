import { SAMPLE_IMAGE, sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import { api } from '@foyer-club/shared';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, cleanup, screen, waitFor } from '@testing-library/react';
import RegistrationPage from '../registration/registration-page';
import NextTicket from '../slots/next-ticket';
import MyTicketsPage from '../tickets/my-tickets-page';
import { readSavedCopy, writeSavedCopy } from './saved-copy';

const PAGE = (page = 1, status = 'unused') => `GET /tickets/userTickets/user-id/${page}/${status}`;
const COUNT = (status = 'unused') => `GET /tickets/count/${status}/user-id`;
const IMAGE = 'GET /uploads/qrcodes/code.png';
const NO_PLACES = {
  'GET /tickets/waitlist/user-id': { data: [], closed: [] },
  'GET /applications/mine': { data: [] },
};

const ticketFor = (title) => sampleTicket({ id: title }, { title });
const savedIds = async () =>
  (await readSavedCopy('user-id'))?.tickets.map(({ ticket }) => ticket.id);
const open = (page, replies: Replies, url = '/') =>
  renderPage(page, { role: 'user', replies: Object.assign(replies, NO_PLACES), url });
const allAnswer = (reply, status = 'unused') => ({
  [PAGE()]: reply,
  [PAGE(1, status)]: reply,
  [COUNT(status)]: reply,
});

async function visitLanding(replies: Replies) {
  const { store, calls } = open(<NextTicket />, { ...SAMPLE_IMAGE, ...replies });
  await act(() => Promise.all(store.dispatch(api.util.getRunningQueriesThunk())));
  cleanup();
  return calls.filter(({ line }) => line === IMAGE).length;
}

beforeEach(async () => {
  URL.createObjectURL = ({ size }) => `blob:${size}-bytes`;
  URL.revokeObjectURL = () => {};
  await writeSavedCopy('somebody-else', [{ ticket: ticketFor('Not theirs') }]);
});
afterEach(() => jest.useRealTimers());

test('after one visit, every page of tickets shows with no network, and says how old it is', async () => {
  await visitLanding({ [PAGE(1)]: [...'ABCDEF'].map(ticketFor), [PAGE(2)]: [ticketFor('Last')] });
  jest.useFakeTimers({ now: Date.now() + 3.5 * 3_600_000, advanceTimers: true });

  const replies: Replies = { ...allAnswer(new TypeError()), [PAGE(2)]: new TypeError() };
  const { user } = open(<MyTicketsPage />, replies);
  expect(await screen.findByText(/No connection/)).toHaveTextContent('saved 3 hours ago');
  expect(screen.getAllByRole('article')).toHaveLength(6);
  await user.click(screen.getByRole('button', { name: 'Next' }));
  expect(await screen.findByRole('img', { name: 'QR code for Last' })).toHaveAttribute(
    'src',
    'blob:12-bytes',
  );

  Object.assign(replies, { [PAGE(2)]: [ticketFor('Fresh')], [COUNT()]: { count: 7 } });
  await act(() => jest.advanceTimersByTimeAsync(5000));
  expect(await screen.findByText('Fresh')).toBeVisible();
  expect(screen.queryByText(/No connection/)).toBeNull();
});

test.each([
  ['a connection that hangs', () => new Promise(() => {})],
  ['a wifi log-in page', new Response('<h1>Sign in to the wifi</h1>')],
  ['a proxy without its server', new Response('Bad Gateway', { status: 502 })],
])('with %s, the saved copy shows and stays', async (_name, reply) => {
  await visitLanding({ [PAGE()]: [ticketFor('Mine')] });
  open(<MyTicketsPage />, allAnswer(reply));
  expect(await screen.findByRole('article')).toHaveTextContent('Mine');
  expect(await savedIds()).toEqual(['Mine']);
});

test('a cancelled ticket leaves the copy, and an image is downloaded until it has come', async () => {
  const both = { [PAGE()]: [ticketFor('Kept'), ticketFor('Cancelled')] };
  await visitLanding({ ...both, [IMAGE]: new Response('<h1>Sign in to the wifi</h1>') });
  expect(await savedIds()).toEqual(['Kept', 'Cancelled']);

  expect(await visitLanding({ [PAGE()]: [ticketFor('Kept')] })).toBe(1);
  expect(await visitLanding({ [PAGE()]: [ticketFor('Kept')] })).toBe(0);
  expect(await savedIds()).toEqual(['Kept']);
});

test('a refresh that fails halfway keeps the copy from before', async () => {
  await visitLanding({ [PAGE()]: [ticketFor('Mine')] });
  await visitLanding({ [PAGE(1)]: [...'ABCDEF'].map(ticketFor), [PAGE(2)]: failureReply(500) });
  expect(await savedIds()).toEqual(['Mine']);
});

test('a new ticket is saved on registering', async () => {
  const tickets = [];
  const replies = {
    ...SAMPLE_IMAGE,
    'GET /events/e1': { data: ticketedEvent() },
    'GET /tickets/checkTicketStatus/user-id/e1': { isPurchased: false },
    [PAGE()]: tickets,
    'POST /tickets/createTicket': () => {
      tickets.push(ticketFor('New'));
      return { message: 'You are registered!', data: tickets[0] };
    },
  };
  const { user } = open(<RegistrationPage />, replies, '/eventDetails?id=e1');
  await user.click(await screen.findByRole('button', { name: 'REGISTER IN THE EVENT' }));
  await waitFor(async () => expect(await savedIds()).toEqual(['New']));
});

test('somebody else’s copy never shows', async () => {
  open(<MyTicketsPage />, allAnswer(new TypeError()));
  expect(await screen.findByRole('alert')).toHaveTextContent('Check your connection.');
  expect(screen.queryByRole('article')).toBeNull();
});

test('unused tickets do not stand in for the used ones', async () => {
  await visitLanding({ [PAGE()]: [ticketFor('Mine')] });
  open(<MyTicketsPage />, allAnswer(new TypeError(), 'all'), '/?filter=all');
  expect(await screen.findByText(/It has only your unused tickets/)).toBeVisible();
  cleanup();
  open(<MyTicketsPage />, allAnswer(new TypeError(), 'used'), '/?filter=used');
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to fetch tickets');
});

test('tickets that arrive after a log-out are not saved', async () => {
  let deliver;
  const image = SAMPLE_IMAGE[IMAGE]();
  const wasRead = jest.spyOn(image, 'clone').mockReturnValue(image);
  const { store } = open(<NextTicket />, {
    [PAGE()]: [ticketFor('Late')],
    [IMAGE]: () => new Promise((resolve) => (deliver = resolve)),
  });
  await waitFor(() => expect(deliver).toBeDefined());
  cleanup();
  store.dispatch({ type: 'auth/signedOut' });

  deliver(image);
  await waitFor(() => expect(wasRead).toHaveBeenCalled());
  await waitFor(() => expect(image.bodyUsed).toBe(true));
  expect(await savedIds()).toBeUndefined();
});

test('a ticket cancelled just before the network drops is gone from the copy', async () => {
  const replies: Replies = {
    ...SAMPLE_IMAGE,
    [PAGE()]: [ticketFor('Kept'), ticketFor('Dropped')],
    [COUNT()]: { count: 2 },
    'DELETE /tickets/Dropped': () => {
      Object.assign(replies, allAnswer(new TypeError()));
      return { message: 'Ticket cancelled.' };
    },
  };
  const { user } = open(<MyTicketsPage />, replies);
  await waitFor(async () => expect(await savedIds()).toEqual(['Kept', 'Dropped']));
  await user.click(await screen.findByRole('button', { name: 'Cancel Ticket for Dropped' }));
  await user.click(screen.getByRole('button', { name: 'Yes, Cancel It' }));
  await screen.findByText(/No connection/);
  await waitFor(() => expect(screen.getByRole('article')).toHaveTextContent('Kept'));
  expect(await savedIds()).toEqual(['Kept']);
});
