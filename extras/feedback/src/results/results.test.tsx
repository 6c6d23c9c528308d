import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { screen, within } from '@testing-library/react';
import ResultsTab from './results-tab';

const COUNTS = 'GET /data/feedback/ratings/counts';
const COMMENTS = '/data/feedback/comments';
const pageOfComments = (page: number) => `GET ${COMMENTS}?event=e1&page=${page}&size=20`;

function open(others: Replies) {
  const replies: Replies = {
    'GET /events/e1': { data: { id: 'e1', eventType: 'in-person' } },
    [COUNTS]: { data: [{ stars: 5, count: 150 }] },
    [`GET ${COMMENTS}`]: { data: [], total: 0 },
    ...others,
  };
  const at = { path: '/manage/events/:id/feedback', url: '/manage/events/e1/feedback' };
  return { ...renderPage(<ResultsTab />, { role: 'user', replies, ...at }), replies };
}

test('the average and the distribution follow the responses', async () => {
  const { replies, pushChanges } = open({});
  await screen.findByText('5.0');

  replies[COUNTS] = {
    data: [
      { stars: 5, count: 150 },
      { stars: 2, count: 50 },
    ],
  };
  await pushChanges();
  expect(await screen.findByText('4.3')).toBeVisible();
  expect(screen.getByText('200 responses')).toBeVisible();
  const rows = within(screen.getByRole('list', { name: 'Responses by stars' })).getAllByRole(
    'listitem',
  );
  expect(rows.map(({ textContent }) => textContent)).toEqual([
    '5 stars 150 75%',
    '4 stars 0 0%',
    '3 stars 0 0%',
    '2 stars 50 25%',
    '1 star 0 0%',
  ]);
});

test('a failed removal says why, and removing a page’s only comment leads back a page', async () => {
  const first = [{ id: 'c1', text: 'A kind sample' }];
  const { user, replies, pushChanges } = open({
    [pageOfComments(1)]: { data: first, total: 21 },
    [pageOfComments(2)]: { data: [{ id: 'c21', text: 'A rude sample' }], total: 21 },
    [`DELETE ${COMMENTS}/c21`]: failureReply(403, 'You no longer host this event.'),
  });
  await user.click(await screen.findByRole('button', { name: 'Next' }));
  await user.click(
    await screen.findByRole('button', { name: 'Remove', description: 'A rude sample' }),
  );
  const dialog = within(screen.getByRole('dialog'));
  await user.click(dialog.getByRole('button', { name: 'Remove' }));
  expect(await dialog.findByText('You no longer host this event.')).toBeVisible();

  replies[`DELETE ${COMMENTS}/c21`] = { data: {} };
  replies[pageOfComments(1)] = { data: first, total: 20 };
  replies[pageOfComments(2)] = { data: [], total: 20 };
  await user.click(dialog.getByRole('button', { name: 'Remove' }));
  await pushChanges();
  expect(await screen.findByText('A kind sample')).toBeVisible();
});

test('the host of an online event is told why nobody can rate it', async () => {
  open({ 'GET /events/e1': { data: { id: 'e1', eventType: 'online' } }, [COUNTS]: { data: [] } });
  expect(await screen.findByText(/^An online event has no door/)).toBeVisible();
});
