import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import HomePage from './home-page';

const EVENTS = 'GET /events/all/1/3';
const hackathon = { id: '7', title: 'Sample hackathon', date: '2030-03-02T15:00:00Z' };

test('a member is greeted, and sees what is coming up in the club’s time zone', async () => {
  renderPage(<HomePage />, { role: 'member', replies: { [EVENTS]: { data: [hackathon] } } });

  const link = await screen.findByRole('link', { name: 'Sample hackathon' });
  expect(link).toHaveAttribute('href', '/events/7');
  expect(screen.getByText('March 2, 2030, 6:00 PM')).toBeVisible();
  expect(screen.getByText('Sample member')).toBeVisible();
});

test('a visitor can try again when the events do not load', async () => {
  const replies: Replies = { [EVENTS]: failureReply(500) };
  const { user } = renderPage(<HomePage />, { replies });
  const tryAgain = await screen.findByRole('button', { name: 'Try again' });

  replies[EVENTS] = { data: [] };
  await user.click(tryAgain);
  expect(await screen.findByText('Nothing is planned yet')).toBeVisible();
});
