import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { fireEvent, screen, within } from '@testing-library/react';
import AskPage from './ask/ask-page';
import ModerateTab from './moderate/moderate-tab';

const QUESTIONS = '/data/live-qa/questions';
const MAY = `GET ${QUESTIONS}/may`;
const at = { path: '/qa/:id', url: '/qa/7' };
const question = {
  id: 'q1',
  event: '7',
  text: 'A sample question',
  createdAt: '2030-03-02T15:00:00Z',
};
const pageOf = (...data: object[]): object => ({ data, total: data.length });

const hall = (more: Replies): Replies => ({
  'GET /events/7': { data: { id: '7', title: 'Sample talk' } },
  [MAY]: { create: true, is: ['holder'] },
  [`GET ${QUESTIONS}`]: pageOf(question),
  'GET /data/live-qa/votes': pageOf(),
  'GET /data/live-qa/votes/counts': { data: [{ question: 'q1', count: 2 }] },
  ...more,
});

test.each([
  ['The Q&A is for ticket holders', { create: false, reason: 'ticket_needed', is: ['user'] }],
  [
    /^You have asked 10 questions/,
    { create: false, reason: 'record_limit_reached', is: ['holder'] },
  ],
  [
    'Only ticket holders can ask and vote.',
    { create: false, reason: 'ticket_needed', is: ['host'] },
  ],
])('somebody who cannot ask is told why: %s', async (words, may) => {
  renderPage(<AskPage />, { ...at, role: 'user', replies: hall({ [MAY]: may }) });
  expect(await screen.findByText(words)).toBeVisible();
  expect(screen.queryByLabelText('Your question')).toBeNull();
});

test('a holder whose ticket is cancelled meanwhile is told, not shown an empty list', async () => {
  const replies = hall({});
  const { pushChanges } = renderPage(<AskPage />, { ...at, role: 'user', replies });
  await screen.findByText(question.text);

  replies[MAY] = { create: false, reason: 'ticket_needed', is: ['user'] };
  replies[`GET ${QUESTIONS}`] = pageOf();
  await pushChanges();
  expect(await screen.findByText('The Q&A is for ticket holders')).toBeVisible();
});

test('the second half of a double click does not take a vote back', async () => {
  const replies = hall({
    'GET /data/live-qa/votes': pageOf({ id: 'v1', question: 'q1' }),
    'DELETE /data/live-qa/votes/v1': { success: true },
  });
  renderPage(<AskPage />, { ...at, role: 'user', replies });
  const vote = await screen.findByRole('button', { name: '2 votes', pressed: true });

  fireEvent.click(vote, { detail: 2 });
  expect(vote).toHaveAttribute('aria-pressed', 'true');
  fireEvent.click(vote, { detail: 1 });
  expect(vote).toHaveAttribute('aria-pressed', 'false');
});

test('a withdrawal that fails says so in its dialog', async () => {
  const replies = hall({ [`DELETE ${QUESTIONS}/q1`]: failureReply(403, 'Sample refusal') });
  const { user } = renderPage(<AskPage />, { ...at, role: 'user', replies });
  await user.click(await screen.findByRole('button', { name: 'Withdraw' }));

  const dialog = within(screen.getByRole('dialog'));
  await user.click(dialog.getByRole('button', { name: 'Withdraw' }));
  expect(await dialog.findByText('Sample refusal')).toBeVisible();
});

test('a host whose last page empties is taken to the one before', async () => {
  const second = `GET ${QUESTIONS}?answered=false&event=7&hidden=false&page=2&size=30&sort=-votes.count`;
  const replies = hall({
    [`GET ${QUESTIONS}?event=7&onScreen=true`]: pageOf(),
    [`GET ${QUESTIONS}`]: { data: [question], total: 31 },
    [second]: { data: [{ ...question, id: 'q31', text: 'The last one' }], total: 31 },
  });
  const { user, pushChanges } = renderPage(<ModerateTab />, { ...at, role: 'admin', replies });
  await user.click(await screen.findByRole('button', { name: /next/i }));
  await screen.findByText('The last one');

  replies[second] = { data: [], total: 30 };
  await pushChanges();
  expect(await screen.findByText(question.text)).toBeVisible();
});
