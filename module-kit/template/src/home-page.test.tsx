import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import HomePage from './home-page';

const EVENTS = 'GET /events/all/1/3';
const hackathon = { id: '7', title: 'Sample hackathon', date: '2030-03-02T15:00:00Z' };
const IDEAS = '/data/sample-module/ideas';
const VOTES = '/data/sample-module/votes';
const picnic = { id: 'i1', text: 'A sample picnic' };

/** The server's replies while the board holds these ideas. */
const boardWith = (...ideas: object[]): Replies => ({
  [EVENTS]: { data: [hackathon] },
  [`GET ${IDEAS}`]: { data: ideas, total: ideas.length },
  [`GET ${IDEAS}/may`]: { create: true, is: ['member'] },
  [`GET ${VOTES}`]: { data: [], total: 0 },
  [`GET ${VOTES}/counts`]: { data: [] },
});

test('a member shares an idea, and the list shows it', async () => {
  const replies = boardWith();
  replies[`POST ${IDEAS}`] = () => {
    Object.assign(replies, boardWith(picnic));
    return { data: picnic };
  };
  const { user, calls } = renderPage(<HomePage />, { role: 'member', replies });
  expect(await screen.findByText('No ideas yet')).toBeVisible();

  await user.type(await screen.findByLabelText('Your idea'), picnic.text);
  await user.click(screen.getByRole('button', { name: 'Share' }));
  expect(await screen.findByText(picnic.text)).toBeVisible();
  expect(calls.find(({ line }) => line === `POST ${IDEAS}`)?.body).toEqual({ text: picnic.text });
});

test('other people’s votes arrive while the page is open', async () => {
  const replies = boardWith(picnic);
  const { pushChanges } = renderPage(<HomePage />, { role: 'member', replies });
  await screen.findByRole('button', { name: '0 votes' });

  replies[`GET ${VOTES}/counts`] = { data: [{ idea: picnic.id, count: 3 }] };
  await pushChanges();
  expect(await screen.findByRole('button', { name: '3 votes' })).toBeVisible();
});

test('a member is greeted, and sees what is coming up in the club’s time zone', async () => {
  renderPage(<HomePage />, { role: 'member', replies: boardWith() });

  const link = await screen.findByRole('link', { name: 'Sample hackathon' });
  expect(link).toHaveAttribute('href', '/events/7');
  expect(screen.getByText('March 2, 2030, 6:00 PM')).toBeVisible();
  expect(screen.getByText('Sample member')).toBeVisible();
});

test('a visitor can try again when the events do not load', async () => {
  const replies: Replies = { ...boardWith(), [EVENTS]: failureReply(500) };
  const { user } = renderPage(<HomePage />, { replies });
  const tryAgain = await screen.findByRole('button', { name: 'Try again' });

  replies[EVENTS] = { data: [] };
  await user.click(tryAgain);
  expect(await screen.findByText('Nothing is planned yet')).toBeVisible();
});
