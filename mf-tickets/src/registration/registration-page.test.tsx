import { sampleTicket, sampleUser, ticketedEvent } from '@foyer-club/shared/internal/samples';
import type { ClubEvent } from '@foyer-club/shared';
import {
  failureReply,
  renderPage,
  type PageOptions,
  type Replies,
} from '@foyer-club/shared/testing';
import { act, screen } from '@testing-library/react';
import RegistrationPage from './registration-page';

const EVENT = 'GET /events/e1';
const STATUS = 'GET /tickets/checkTicketStatus/user-id/e1';
const REGISTER = 'POST /tickets/createTicket';

const event = ticketedEvent();
const changed = (changes: Partial<ClubEvent>) => ({ [EVENT]: { data: { ...event, ...changes } } });
const button = (name: string) => screen.findByRole('button', { name });
const never = () => new Promise<object>(() => {});

function open(changes: Replies = {}, options: PageOptions = {}) {
  const replies: Replies = {
    [EVENT]: { data: event },
    [STATUS]: { isPurchased: false },
    'GET /tickets/userTickets/user-id/1/unused': [],
    [REGISTER]: { message: 'You are registered!', data: sampleTicket() },
    ...changes,
  };
  const url = '/eventDetails?id=e1';
  return {
    replies,
    ...renderPage(<RegistrationPage />, { role: 'user', url, replies, ...options }),
  };
}

test('a student reads the event and registers once, even with a double click', async () => {
  const { calls } = open();
  const register = await button('REGISTER IN THE EVENT');
  for (const text of ['Robot workshop', 'In-Person Event', 'Lab 2', 'March 2, 2099, 1:00 AM'])
    expect(screen.getByText(text)).toBeVisible();

  act(() => {
    register.click();
    register.click();
  });
  expect(await button('ALREADY REGISTERED')).toBeDisabled();
  expect(await screen.findByText('You are registered!')).toBeInTheDocument();
  expect(screen.getByText(/Taking you home/)).toBeVisible();
  expect(calls.filter(({ line }) => line === REGISTER)).toMatchObject([
    { body: { ticketData: { eventData: { eventId: 'e1' }, numberOfTickets: 1 } } },
  ]);
});

test('an event that a link handed over shows at once, while the ticket is checked', async () => {
  open({ [EVENT]: never, [STATUS]: never }, { state: event, url: '/eventDetails' });
  expect(screen.getByRole('heading', { name: 'Robot workshop' })).toBeVisible();
  expect(await button('LOADING...')).toBeDisabled();
});

test('the button waits while the registration is on its way', async () => {
  const { user } = open({ [REGISTER]: never });
  await user.click(await button('REGISTER IN THE EVENT'));
  expect(await button('LOADING...')).toBeDisabled();
});

test.each([
  ['full', 'Event Closed'],
  ['ended', 'Event Closed'],
] as const)('an event that is %s reads "%s"', async (registrationState, label) => {
  open(changed({ registrationState }));
  expect(await button(label)).toBeDisabled();
});

test('a holder of a full event is already registered, and stays on the page', async () => {
  open({ ...changed({ registrationState: 'full' }), [STATUS]: { isPurchased: true } });
  expect(await button('ALREADY REGISTERED')).toBeDisabled();
  expect(screen.queryByText(/Taking you home/)).toBeNull();
});

test('a holder can join an online event after registration has ended', async () => {
  open({
    ...changed({ eventType: 'online', registrationState: 'ended' }),
    [STATUS]: { isPurchased: true, meetingLink: 'https://meet.example.com/robots' },
  });
  expect(await button('JOIN MEETING NOW')).toBeEnabled();
  expect(screen.getByText('Online Event')).toBeVisible();
});

test('losing the last seat gives the server’s reason and closes the event', async () => {
  const { user, replies } = open({ [REGISTER]: failureReply(400, 'This event is full.') });
  const register = await button('REGISTER IN THE EVENT');
  Object.assign(replies, changed({ registrationState: 'full' }));
  await user.click(register);
  expect(await button('Event Closed')).toBeDisabled();
  expect(screen.getByRole('alert')).toHaveTextContent('This event is full.');
});

test('a registration lost on the network can be sent again', async () => {
  const { user, replies } = open({ [REGISTER]: new Error('Offline') });
  await user.click(await button('REGISTER IN THE EVENT'));
  expect(await screen.findByText('Registration failed. Please try again.')).toBeVisible();
  replies[REGISTER] = { message: 'You are registered!', data: sampleTicket() };
  await user.click(await button('REGISTER IN THE EVENT'));
  expect(await button('ALREADY REGISTERED')).toBeVisible();
});

test('a failed ticket check is reported, and can be repeated', async () => {
  const { user, replies } = open({ [STATUS]: failureReply(500) });
  expect(await screen.findByText('Failed to check ticket status')).toBeVisible();
  replies[STATUS] = { isPurchased: true };
  await user.click(await button('Check again'));
  expect(await button('ALREADY REGISTERED')).toBeVisible();
});

test.each<[string, PageOptions]>([
  ['an address without an id', { url: '/eventDetails' }],
  ['an event deleted since it was listed', { state: event }],
])('%s is not found', async (_, options) => {
  open({ [EVENT]: failureReply(404) }, options);
  expect(await screen.findByRole('heading', { name: 'Event not found' })).toBeVisible();
});

test('"Remember Me" is offered before registering, and not while the page is leaving', async () => {
  const { user, store, replies } = open();
  const register = await button('REGISTER IN THE EVENT');
  const payload = { accessToken: 'token', userData: sampleUser('user'), remembered: false };
  act(() => void store.dispatch({ type: 'auth/signedIn', payload }));
  expect(await button('Remember Me')).toBeVisible();

  replies[STATUS] = { isPurchased: true };
  await user.click(register);
  await screen.findByText(/Taking you home/);
  expect(screen.queryByText('Remember Me')).toBeNull();
});
