import { lateEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { Countdown } from './countdown';

const CLOSEST = 'GET /events/closestEvent';
const open = (replies: Replies) => renderPage(<Countdown />, { replies });
const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

afterEach(() => jest.useRealTimers());

test('it counts down to the start of the event that it names', async () => {
  jest.useFakeTimers({ now: new Date('2099-02-27T19:56:55.000Z') });
  open({ [CLOSEST]: lateEvent() });
  expect(screen.getByRole('status')).toHaveTextContent('Loading...');
  expect(await screen.findByRole('link', { name: 'Rust night' })).toHaveAttribute(
    'href',
    '/events/e1',
  );
  expect(screen.getByText('March 2, 2099, 1:00 AM')).toBeVisible();
  await pass(Date.parse('2099-02-27T19:57:55.000Z') - Date.now());
  expect(screen.getByRole('timer')).toHaveTextContent('02 Days 02 Hours 02 Minutes 05 Seconds');
});

test('it stops at zero, and moves on once the server does', async () => {
  jest.useFakeTimers({ now: new Date('2099-03-01T21:59:00.000Z') });
  const replies: Replies = { [CLOSEST]: lateEvent() };
  open(replies);
  await screen.findByText('Rust night');
  await pass(65_000);
  expect(screen.getByRole('timer')).toHaveTextContent('00 Days 00 Hours 00 Minutes 00 Seconds');
  expect(screen.getByText('Starting now')).toBeVisible();

  replies[CLOSEST] = lateEvent({ id: 'e2', title: 'Go night', date: '2099-03-05T00:00:00.000Z' });
  await pass(10_000);
  expect(await screen.findByText('Go night')).toBeVisible();
  expect(screen.getByRole('timer')).toHaveTextContent('03 Days');
});

test('coming back after the start shows the next countdown', async () => {
  function Visits() {
    const [isHome, setIsHome] = useState(true);
    return <main onClick={() => setIsHome(!isHome)}>{isHome && <Countdown />}</main>;
  }
  jest.useFakeTimers({ now: new Date('2099-03-01T21:59:50.000Z') });
  const replies: Replies = { [CLOSEST]: lateEvent() };
  renderPage(<Visits />, { replies });
  await screen.findByText('Rust night');
  fireEvent.click(screen.getByRole('main'));

  replies[CLOSEST] = lateEvent({ id: 'e2', title: 'Go night', date: '2099-03-05T00:00:00.000Z' });
  await pass(20_000);
  fireEvent.click(screen.getByRole('main'));
  expect(await screen.findByText('Go night')).toBeVisible();
});

test.each([
  ['There are no upcoming events.', { message: 'There are no upcoming events.' }],
  ['No valid event data available.', {}],
  ['No valid event data available.', { date: 'soon' }],
])('it says "%s" for %j', async (message, reply) => {
  open({ [CLOSEST]: reply });
  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.queryByRole('timer')).toBeNull();
});

test('a failure reads "Coming Soon!", and is logged', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation();
  open({ [CLOSEST]: failureReply(500) });
  expect(await screen.findByText('Coming Soon!')).toBeVisible();
  expect(logged).toHaveBeenCalledTimes(1);
});
