import { EventOverview } from '@foyer-club/shared';
import { SAMPLE_IMAGE, sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import JoinInPlace from './join-in-place';

// Saving outlives its page, and has tests of its own.
jest.mock('../saved/use-save-tickets', () => ({ useSaveTickets: () => undefined }));

const EVENT = 'GET /events/e1';
const STATUS = 'GET /tickets/checkTicketStatus/user-id/e1';
const TICKETS = 'GET /tickets/userTickets/user-id/1/all';
const REGISTER = 'POST /tickets/createTicket';
const JOIN = 'POST /events/e1/waitlist';
const { price } = ticketedEvent();
const ticket = sampleTicket({}, { eventId: 'e1' });
const eventWith = (changes?) => ({ data: ticketedEvent(changes) });
const qrCode = () => screen.findByRole('img', { name: /QR code/ });

/** The event's page, as far as the slot knows it. */
function Page({ first }) {
  const [wish, setWish] = useState(first);
  return (
    <EventOverview eventId="e1">
      {(event) => <JoinInPlace event={event} wish={wish} onTaken={() => setWish(undefined)} />}
    </EventOverview>
  );
}

function open({ wish = { wants: 'seat', price }, event = {}, role = 'user', more = {} } = {}) {
  const replies: Replies = {
    ...SAMPLE_IMAGE,
    [EVENT]: eventWith(event),
    [STATUS]: { isPurchased: false },
    [TICKETS]: [ticket],
    [REGISTER]: () => {
      replies[STATUS] = { isPurchased: true };
      return { data: ticket };
    },
    [JOIN]: () => {
      replies[STATUS] = { isPurchased: false, waitlistPosition: 3 };
      return { position: 3 };
    },
  };
  Object.assign(replies, typeof more === 'function' ? more(replies) : more);
  const page = renderPage(<Page first={wish} />, { role, url: '/?via=poster', replies });
  return {
    ...page,
    replies,
    sent: (call) => page.calls.filter(({ line }) => line === call).map(({ body }) => body),
    press: async (name) => page.user.click(await screen.findByRole('button', { name })),
  };
}

/** A registration that is refused, because the event has changed so. */
const refusedFor = (changed, message) => (replies) => ({
  [REGISTER]: () => {
    replies[EVENT] = changed;
    return failureReply(400, message);
  },
});

test('one tap gives one ticket, and cancelling it does not take another', async () => {
  const { sent, press, replies } = open();
  await qrCode();
  replies[`DELETE /tickets/${ticket.id}`] = () => (replies[STATUS] = { isPurchased: false });
  await press(/Cancel Ticket/);
  await press('Yes, Cancel It');
  await screen.findByRole('button', { name: 'REGISTER IN THE EVENT' });
  expect(sent(REGISTER)).toMatchObject([{ ticketData: { via: 'poster' } }]);
});

test('a holder who taps Join sees their ticket, with its meeting link', async () => {
  const meetingLink = 'https://example.com/meet';
  const online = sampleTicket({}, { eventId: 'e1', eventType: 'online', meetingLink });
  const other = sampleTicket({ id: 't2' }, { eventId: 'e2' });
  const { sent } = open({ more: { [STATUS]: { isPurchased: true }, [TICKETS]: [other, online] } });
  expect(await screen.findByRole('link', { name: /JOIN MEETING/ })).toHaveAttribute(
    'href',
    meetingLink,
  );
  expect(sent(REGISTER)).toEqual([]);
});

test('a lost reply still ends in the ticket', async () => {
  open({
    more: (replies) => ({
      [REGISTER]: () => {
        replies[STATUS] = { isPurchased: true };
        return new TypeError();
      },
    }),
  });
  expect(await qrCode()).toBeVisible();
});

test('when the last seat goes, the answers go to the waitlist', async () => {
  const questions = [{ id: 'diet', label: 'Diet', kind: 'text', required: true }];
  const full = eventWith({ questions, registrationState: 'full' });
  const { user, press, sent } = open({ event: { questions }, more: refusedFor(full, 'Full.') });
  await user.type(await screen.findByLabelText('Diet'), 'Vegan{Enter}');
  await press('Join the waitlist');
  await screen.findByText('You are number 3 on the waitlist.');
  expect(sent(JOIN)).toMatchObject([{ answers: { diet: 'Vegan' }, via: 'poster' }]);
});

test('a tap on the waitlist joins it', async () => {
  open({ wish: { wants: 'place', price }, event: { registrationState: 'full' } });
  expect(await screen.findByText('You are number 3 on the waitlist.')).toBeVisible();
});

test.each([
  [{ registrationState: 'full' }, 'Every seat is taken.'],
  [{ registrationState: 'ended' }, 'Registration has ended.'],
  [{ price: price + 1 }, /The price has gone up to KWD/],
])('nothing is sent for an event that has become %o', async (event, words) => {
  const { calls } = open({ event });
  await screen.findByText(words);
  await act(async () => undefined);
  expect(calls.filter(({ line }) => line.startsWith('POST'))).toEqual([]);
});

test('an event that was deleted meanwhile is not found', async () => {
  open({ more: refusedFor(failureReply(404), 'Gone.') });
  expect(await screen.findByRole('heading', { name: 'Event not found' })).toBeVisible();
});

async function logInByCode({ user, replies }, changes = {}) {
  const userData = { id: 'user-id', name: 'Sample', role: 'user', rules: [], ...changes };
  replies['POST /auth/sendCode'] = { success: true };
  replies['POST /auth/codeLogIn'] = { accessToken: 'token', userData };
  await user.type(await screen.findByLabelText('Email'), 'new@example.edu{Enter}');
  await user.type(await screen.findByLabelText('Code'), '123456');
}

test('logging in before the opening takes no seat', async () => {
  const event = { registrationState: 'notYet' };
  const page = open({ role: null, wish: { wants: 'logIn', price }, event });
  await logInByCode(page);
  await screen.findByText(/You are logged in/);
  expect(page.sent(REGISTER)).toEqual([]);
});

test('a guest is told that an event is for students', async () => {
  const page = open({ role: null, event: { audience: 'students' } });
  await logInByCode(page, { isGuest: true });
  await screen.findByText(/This event is for students/);
  expect(page.sent(REGISTER)).toEqual([]);
});

test('a scanner who logs in is left to the page', async () => {
  const page = open({ role: null });
  await logInByCode(page, { role: 'scanner' });
  await waitFor(() => expect(document.querySelector('[data-replaces-invitation]')).toBeNull());
  expect(page.sent(REGISTER)).toEqual([]);
});

const typeOf = (name, more = {}) => ({
  id: name,
  name,
  price,
  available: 9,
  state: 'open',
  ...more,
});

test.each([
  { ticketTypes: [typeOf('Early'), typeOf('Regular')] },
  { ticketTypes: [typeOf('Hacker', { needsApproval: true })] },
  { guestsPerHolder: 1 },
  { takesCode: true },
])('Join waits for a choice (%#)', async (event) => {
  const { sent } = open({ event });
  await screen.findByRole('form', { name: 'Registration' });
  expect(sent(REGISTER)).toEqual([]);
});
