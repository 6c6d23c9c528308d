import type { ClubEvent, Ticket } from '@foyer-club/shared';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';
import OnEvent from './on-event';
import OnTicket from './on-ticket';

const RATINGS = '/data/feedback/ratings';
const COMMENTS = '/data/feedback/comments';
const ended = { id: 'e1', eventType: 'in-person', endDate: '2020-01-01T20:00:00Z' } as ClubEvent;
const ticket = { eventData: { eventId: 'e1' } } as Ticket;
const rating = { id: 'r1', event: 'e1', stars: 4 };
const comment = { id: 'c1', event: 'e1', text: 'A sample comment' };
const notScanned = { create: false, reason: 'check_in_needed', is: ['user', 'holder'] };

const listOf = (...data: object[]) => ({ data, total: data.length });
const button = (name: string) => screen.findByRole('button', { name });

function open(others: Replies = {}, fill = <OnTicket ticket={ticket} />) {
  const replies: Replies = {
    'GET /data/feedback': { settings: {} },
    [`GET ${RATINGS}/may`]: { create: true, is: ['user', 'holder', 'attendee'] },
    [`GET ${RATINGS}`]: listOf(),
    [`GET ${COMMENTS}`]: listOf(),
    ...others,
  };
  const page = renderPage(fill, { role: 'user', replies });
  const writes = () => page.calls.filter(({ line }) => /^(POST|PATCH|DELETE) \/data/.test(line));
  return { ...page, replies, writes };
}

test('a double press rates once, under the admin’s question, and another star changes it', async () => {
  const { user, replies, writes } = open({
    'GET /data/feedback': { settings: { question: 'Worth the trip?' } },
    [`PATCH ${RATINGS}/r1`]: { data: rating },
  });
  replies[`POST ${RATINGS}`] = () => {
    replies[`GET ${RATINGS}`] = listOf(rating);
    return { data: rating };
  };
  await user.dblClick(await button('4 stars'));
  expect(await screen.findByText('Thank you, it is saved.')).toBeVisible();
  expect(screen.getByText('Worth the trip?')).toBeVisible();

  await user.click(await button('1 star'));
  await waitFor(() =>
    expect(writes().map(({ body }) => body)).toEqual([{ event: 'e1', stars: 4 }, { stars: 1 }]),
  );
});

test('a refused press says why, and the stars go back', async () => {
  const { user } = open({
    [`GET ${RATINGS}`]: listOf(rating),
    [`PATCH ${RATINGS}/r1`]: failureReply(429, 'That is enough for today.'),
  });
  await user.click(await button('2 stars'));
  expect(await screen.findByText('That is enough for today.')).toBeVisible();
  expect(await screen.findByRole('button', { pressed: true, name: '4 stars' })).toBeVisible();
});

test('a comment that was removed while it was edited says so, and keeps what was typed', async () => {
  const { user, replies } = open({
    [`GET ${RATINGS}`]: listOf(rating),
    [`GET ${COMMENTS}`]: listOf(comment),
    [`PATCH ${COMMENTS}/c1`]: failureReply(404, 'It is gone.'),
  });
  await user.click(await button('Edit Comment'));
  await user.type(screen.getByRole('textbox'), '!');
  replies[`GET ${COMMENTS}`] = listOf();
  await user.click(await button('Save'));
  await button('Add a Comment');
  expect(await screen.findByText('It is gone.')).toBeVisible();
  expect(screen.getByRole('textbox')).toHaveValue('A sample comment!');
});

test('somebody whose check-in was undone can still withdraw', async () => {
  const { user, writes } = open(
    {
      [`GET ${RATINGS}/may`]: notScanned,
      [`GET ${RATINGS}`]: listOf(rating),
      [`DELETE ${RATINGS}/r1`]: { data: rating },
    },
    <OnEvent event={ended} />,
  );
  await user.click(await button('Withdraw'));
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Withdraw' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(writes()).toMatchObject([{ line: `DELETE ${RATINGS}/r1` }]);
});

test('after the event, its page says why somebody cannot rate, and leaves an attendee to their ticket', async () => {
  const { replies, pushChanges } = open(
    { [`GET ${RATINGS}/may`]: notScanned },
    <OnEvent event={ended} />,
  );
  expect(await screen.findByText(/^Only those whose ticket was scanned/)).toBeVisible();

  replies[`GET ${RATINGS}/may`] = { create: true, is: ['attendee'] };
  await pushChanges();
  await waitFor(() => expect(screen.queryByRole('region', { name: 'Feedback' })).toBeNull());
});

test('before its end, the event’s page says nothing to somebody who cannot rate', async () => {
  const coming = { ...ended, endDate: '2999-01-01T20:00:00Z' };
  const { calls, pushChanges } = open(
    { [`GET ${RATINGS}/may`]: notScanned },
    <OnEvent event={coming} />,
  );
  await waitFor(() => expect(calls.map(({ line }) => line)).toContain('GET /data/feedback'));
  await pushChanges();
  expect(screen.queryByRole('region', { name: 'Feedback' })).toBeNull();
});
