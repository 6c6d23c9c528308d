import { publishedPost } from '@foyer-club/shared/internal/samples';
import {
  failureReply,
  renderPage,
  type PageOptions,
  type Replies,
} from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import declaration from '../../module.config';
import LandingPage from './landing-page';

const POSTS = 'GET /blogs/published';

async function open(posts: Replies[string], club?: PageOptions['club']) {
  const replies: Replies = {
    'GET /events/closestEvent': { message: 'There are no upcoming events.' },
    'GET /events/all/1/6': { data: [], total: 0 },
    [POSTS]: posts,
  };
  const page = renderPage(<LandingPage />, { replies, club });
  await screen.findByRole('button', { name: 'Send Message' });
  return { ...page, replies };
}

test('the page has every section, and reads what its route declares', async () => {
  const { calls } = await open({
    data: [publishedPost(), publishedPost({ id: 'b2', title: 'Two' })],
    total: 2,
  });
  expect(await screen.findByRole('link', { name: 'Two' })).toHaveAttribute('href', '/blog/b2');
  expect(screen.getAllByRole('article')[0]).toHaveTextContent(
    /Content Blog.*Sep 2, 2026.*Soldering 101/,
  );
  for (const name of ['About CTRL', 'Browse Through Our Events Here.', 'Latest Blogs'])
    expect(screen.getByRole('region', { name })).toBeVisible();
  expect(screen.getByRole('option', { name: 'Open Events' })).toHaveValue('open');
  expect(screen.getByText('Current Targeting: CTRL Events')).toBeVisible();
  expect(calls.map(({ line }) => line.replace('GET ', '/api'))).toEqual(
    declaration.routes[0]?.reads.map((read) =>
      read.replace('{page}', '1').replace('{filter=all}', 'all'),
    ),
  );
});

test('About shows the club’s own texts, and leaves out the empty ones', async () => {
  const about = { mission: 'Build robots.', goal: 'Win a cup.', vision: '', targeting: '' };
  await open({ data: [], total: 0 }, { about });
  expect(screen.getByRole('region', { name: 'About CTRL' })).toHaveTextContent(
    /CTRLOur MissionBuild robots\.Our GoalWin a cup\.$/,
  );
});

test('failed posts name the cause, and can be tried again', async () => {
  const { user, replies } = await open(failureReply(500, 'The database is busy.'));
  expect(await screen.findByText('Error fetching blogs: The database is busy.')).toBeVisible();
  replies[POSTS] = { data: [], total: 0 };
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('The first post is on its way')).toBeVisible();
});
