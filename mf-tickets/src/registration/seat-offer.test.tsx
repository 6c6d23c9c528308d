import { sampleTicket, ticketedEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import RegistrationPage from './registration-page';

const EVENT = 'GET /events/e1';
const STATUS = 'GET /tickets/checkTicketStatus/user-id/e1';
const REGISTER = 'POST /tickets/createTicket';
const JOIN = 'POST /events/e1/waitlist';
const questions = [
  { id: 'number', label: 'Student number', kind: 'text', required: true },
  { id: 'diet', label: 'Diet', kind: 'choice', required: false, choices: ['Any', 'Vegan'] },
  { id: 'rules', label: 'I accept the rules', kind: 'checkbox', required: true },
];
const { price } = ticketedEvent();
const answers = { number: '2041', diet: 'Vegan', rules: true };
const button = (name) => screen.findByRole('button', { name });
const eventWith = (changes) => ({ data: ticketedEvent(changes) });

function open(changes, more: Replies = {}) {
  const replies: Replies = {
    [EVENT]: eventWith(changes),
    [STATUS]: { isPurchased: false },
    'GET /tickets/userTickets/user-id/1/unused': [],
    [REGISTER]: { message: 'You are registered!', data: sampleTicket() },
    [JOIN]: () => {
      replies[STATUS] = { isPurchased: false, waitlistPosition: 3 };
      return { position: 3 };
    },
    'DELETE /events/e1/waitlist': () => {
      replies[STATUS] = { isPurchased: false };
      return { message: 'You have left.' };
    },
    ...more,
  };
  const page = renderPage(<RegistrationPage />, { role: 'user', url: '/?id=e1', replies });
  return {
    ...page,
    replies,
    sent: (call) => page.calls.filter(({ line }) => line === call).map(({ body }) => body),
    press: async (name) => page.user.click(await button(name)),
    async answer() {
      await page.user.type(await screen.findByLabelText('Student number'), '2041');
      await page.user.selectOptions(screen.getByLabelText('Diet (optional)'), 'Vegan');
      await page.user.click(screen.getByLabelText('I accept the rules'));
    },
  };
}
const expectBeside = (label, message) =>
  waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));

afterEach(() => jest.useRealTimers());

test('a student joins a full event’s line, sees their place, and leaves', async () => {
  const { press } = open({ registrationState: 'full', waiting: 2 });
  expect(await button('Event Closed')).toBeDisabled();
  expect(screen.getByText('Full · 2 waiting')).toBeVisible();
  await press('Join the waitlist');
  expect(await screen.findByText('You are number 3 on the waitlist.')).toBeVisible();
  expect(screen.queryByText('Event Closed')).toBeNull();

  await press(/^Leave the waitlist/);
  await press('Yes, Leave');
  expect(await button('Join the waitlist')).toBeEnabled();
});

test('somebody who waits sees their ticket arrive', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const { replies } = open({ registrationState: 'full' }, { [STATUS]: { waitlistPosition: 1 } });
  await screen.findByText(/number 1/);
  replies[STATUS] = { isPurchased: true };
  await act(() => jest.advanceTimersByTimeAsync(16_000));
  expect(await button('ALREADY REGISTERED')).toBeVisible();
});

test('a seat that came back meanwhile is offered, with the server’s reason', async () => {
  const refused = { [JOIN]: failureReply(400, 'There are seats left.') };
  const { user, replies } = open({ registrationState: 'full' }, refused);
  const join = await button('Join the waitlist');
  replies[EVENT] = eventWith({});
  await user.click(join);
  expect(await button('REGISTER IN THE EVENT')).toBeEnabled();
  expect(screen.getByRole('alert')).toHaveTextContent('There are seats left.');
});

test.each(['ended', 'full'])(
  'a closed line (%s) says so, and asks no question',
  async (registrationState) => {
    open(
      { registrationState, waitlistClosed: true, questions },
      { [STATUS]: { waitlistPosition: 1 } },
    );
    await button('Event Closed');
    expect(screen.getByText('The waitlist closed before a seat came free for you.')).toBeVisible();
    expect(screen.queryByText(/Join the waitlist|number 1|Student number/)).toBeNull();
  },
);

test('a price that has risen is shown, and accepted by pressing again', async () => {
  const refused = { [REGISTER]: failureReply(409, 'The price has changed.') };
  const { press, replies, sent } = open({ price: 2 }, refused);
  await button('REGISTER IN THE EVENT');
  replies[EVENT] = eventWith({ price: 9 });
  await press('REGISTER IN THE EVENT');
  await screen.findByText('KWD 9.000');
  await press('REGISTER IN THE EVENT');
  await waitFor(() =>
    expect(sent(REGISTER).map(({ ticketData }) => ticketData.seenPrice.amount)).toEqual([2, 9]),
  );
});

test('required questions must be answered, and the answers go with the registration', async () => {
  const { press, answer, sent } = open({ questions });
  await press('REGISTER IN THE EVENT');
  await expectBeside('Student number', 'Please answer this question');
  await expectBeside('I accept the rules', 'Please tick this box to continue');
  expect(screen.getByLabelText('Diet (optional)')).toBeValid();

  await answer();
  await press('REGISTER IN THE EVENT');
  await button('ALREADY REGISTERED');
  expect(sent(REGISTER)).toMatchObject([{ ticketData: { answers } }]);
});

test('answers outlive the last seat, and go with the place in line', async () => {
  const refused = { [REGISTER]: failureReply(400, 'This event is full.') };
  const { press, answer, sent, replies } = open({ questions }, refused);
  await answer();
  replies[EVENT] = eventWith({ questions, registrationState: 'full' });
  await press('REGISTER IN THE EVENT');
  expect(await screen.findByText('This event is full.')).toBeVisible();
  await press('Join the waitlist');
  await screen.findByText(/number 3/);
  expect(sent(JOIN)).toEqual([
    { answers, seenPrice: { amount: price, currency: 'KWD' }, via: 'site' },
  ]);
});

test('the server’s objection stands beside its answer, and a new question appears', async () => {
  const refused = { [REGISTER]: failureReply(400, 'No longer', { 'answers.diet': 'No longer' }) };
  const { press, answer, replies } = open({ questions }, refused);
  await answer();
  const added = { id: 'team', label: 'Team', kind: 'text', required: true };
  replies[EVENT] = eventWith({ questions: [...questions, added] });
  await press('REGISTER IN THE EVENT');
  await expectBeside('Diet (optional)', 'No longer');
  expect(await screen.findByLabelText('Team')).toHaveValue('');
  expect(screen.getByLabelText('Student number')).toHaveValue('2041');
});

test('the countdown becomes the register button once the server agrees', async () => {
  jest.useFakeTimers({ now: Date.parse('2099-01-01T00:00:00Z'), advanceTimers: true });
  const registrationOpensAt = '2099-01-03T01:30:59Z';
  const { replies } = open({ registrationState: 'notYet', registrationOpensAt });
  expect(await button(/^Opens in 2 days, 01:30:\d\d$/)).toBeDisabled();

  jest.setSystemTime(Date.parse(registrationOpensAt));
  await act(() => jest.advanceTimersByTimeAsync(1000));
  expect(await button('Opening...')).toBeDisabled();
  replies[EVENT] = eventWith({});
  await act(() => jest.advanceTimersByTimeAsync(5000));
  expect(await button('REGISTER IN THE EVENT')).toBeEnabled();
});

test('on a clock that is two minutes slow, the button comes when the server opens', async () => {
  jest.useFakeTimers({ now: Date.parse('2099-01-01T00:00:00Z'), advanceTimers: true });
  const registrationOpensAt = '2099-01-01T00:02:10Z';
  function replyOnTime() {
    const now = new Date(Date.now() + 120_000);
    const registrationState = now < new Date(registrationOpensAt) ? 'notYet' : 'open';
    const headers = { date: now.toUTCString() };
    return Response.json(eventWith({ registrationState, registrationOpensAt }), { headers });
  }
  open({}, { [EVENT]: replyOnTime });
  await button(/^Opens in 00:00:/);
  await act(() => jest.advanceTimersByTimeAsync(12_000));
  expect(await button('REGISTER IN THE EVENT')).toBeEnabled();
});
