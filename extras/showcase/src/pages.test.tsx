import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { expect, test } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';
import ShowcaseTab from './hub/showcase-tab';
import ShowcasePage from './showcase-page';

const PROJECTS = '/data/showcase/projects';
const VOTES = '/data/showcase/votes';
const event = { id: '7', title: 'Sample hackathon', eventType: 'in-person', modules: ['showcase'] };
const page = { path: '/showcase/:id', url: '/showcase/7' };

const project = (id: string, more = {}) => ({
  id,
  title: `Sample ${id}`,
  team: 'Sample team',
  description: 'It waters plants.',
  picture: { url: '/large', smallUrl: '/small' },
  approved: true,
  ...more,
});
const list = (...data: object[]) => ({ data, total: data.length });

const siteWith = (...projects: object[]): Replies => ({
  'GET /events/7': { data: event },
  'GET /data/showcase': { settings: { votingOpen: true } },
  [`GET ${PROJECTS}`]: list(...projects),
  [`GET ${PROJECTS}?event=7&mine=true`]: list(),
  [`GET ${PROJECTS}/may`]: { create: true, is: ['holder'] },
  [`GET ${VOTES}`]: list(),
  [`GET ${VOTES}/may`]: { create: false, reason: 'not_signed_in', is: [] },
  [`GET ${VOTES}/counts`]: { data: [] },
});

test('a visitor sees the projects, and only web addresses are links', async () => {
  const links = ['https://example.org/robot', 'javascript:alert(1)', '//example.org', 'https://'];
  const replies = siteWith(...links.map((link, at) => project(String(at), { link })));
  renderPage(<ShowcasePage />, { ...page, replies });

  const gallery = await screen.findByRole('region', { name: 'Projects' });
  expect(await within(gallery).findAllByRole('listitem')).toHaveLength(4);
  await screen.findByRole('link', { name: 'Log in' });
  expect(
    within(gallery)
      .getAllByRole('link')
      .map((link) => link.getAttribute('href')),
  ).toEqual(['/logIn?next=%2Fshowcase%2F7', 'https://example.org/robot']);
});

test('an address past the last page leads to the last', async () => {
  const replies = {
    ...siteWith(project('a')),
    [`GET ${PROJECTS}?approved=true&event=7&page=9&size=48&sort=createdAt`]: { data: [], total: 1 },
  };
  const { calls } = renderPage(<ShowcasePage />, { ...page, url: '/showcase/7?page=9', replies });
  expect(await screen.findByRole('heading', { name: 'Sample a' })).toBeVisible();
  expect(calls.findLast(({ line }) => line.includes('approved'))?.line).toContain('page=1');
});

test('a vote moves, and no new one is cast if the old one stays', async () => {
  const replies = siteWith(project('a'), project('b'));
  replies[`GET ${VOTES}`] = list({ id: 'v', project: 'a' });
  replies[`GET ${VOTES}/may`] = { create: false, reason: 'record_exists', is: ['attendee'] };
  replies[`DELETE ${VOTES}/v`] = failureReply(500, 'Sample failure');
  replies[`POST ${VOTES}`] = { data: { id: 'w', project: 'b' } };
  const { user, calls } = renderPage(<ShowcasePage />, { ...page, role: 'user', replies });
  const cast = () => calls.filter(({ line }) => line === `POST ${VOTES}`).map(({ body }) => body);
  await screen.findByRole('button', { name: 'Vote for Sample a', pressed: true });

  await user.click(screen.getByRole('button', { name: 'Vote for Sample b' }));
  await screen.findByText('Sample failure');
  expect(cast()).toEqual([]);

  replies[`DELETE ${VOTES}/v`] = { data: {} };
  await user.click(screen.getByRole('button', { name: 'Vote for Sample b' }));
  await waitFor(() => expect(cast()).toEqual([{ event: '7', project: 'b' }]));
});

test('once voting closes, a vote is shown and cannot be lost by moving it', async () => {
  const replies = siteWith(project('a'));
  replies[`GET ${VOTES}`] = list({ id: 'v', project: 'a' });
  replies[`GET ${VOTES}/may`] = { create: false, reason: 'collection_closed', is: ['attendee'] };
  renderPage(<ShowcasePage />, { ...page, role: 'user', replies });

  expect(await screen.findByText('Voting is closed.')).toBeVisible();
  expect(await screen.findByText('Your vote')).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Vote/ })).toBeNull();
});

test('an owner is warned before editing an approved project, and told of a bad link', async () => {
  const replies = { ...siteWith(), [`GET ${PROJECTS}?event=7&mine=true`]: list(project('a')) };
  const { user } = renderPage(<ShowcasePage />, { ...page, role: 'user', replies });
  await user.click(await screen.findByRole('button', { name: 'Edit' }));
  expect(screen.getByText(/^A change hides your project/)).toBeVisible();

  await user.type(screen.getByLabelText('Link (optional)'), 'ftp://example.org');
  await user.click(screen.getByRole('button', { name: 'Send for Approval' }));
  expect(await screen.findByText(/^Enter an address that begins/)).toBeVisible();
});

test('a host approves the project that they see, and equal totals share a place', async () => {
  const waiting = project('new', { approved: undefined });
  const replies = siteWith(project('a'), project('b'), project('c'));
  replies[`GET ${PROJECTS}?approved=false&event=7&page=1&size=20`] = list(waiting);
  replies[`GET ${VOTES}/counts`] = {
    data: Object.entries({ new: 9, a: 2, b: 2, c: 1 }).map(([id, count]) => ({
      project: id,
      count,
    })),
  };
  replies[`PATCH ${PROJECTS}/new`] = failureReply(409, 'Sample change');
  const { user, calls } = renderPage(<ShowcaseTab />, { ...page, role: 'user', replies });

  const places = await screen.findAllByText(/^Place/);
  expect(places.map((place) => place.textContent)).toEqual(['Place 1', 'Place 1', 'Place 3']);
  await user.dblClick(screen.getByRole('button', { name: 'Approve Sample new' }));
  expect(await screen.findByText('Sample change')).toBeVisible();
  expect(calls.filter(({ line }) => line.startsWith('PATCH')).map(({ body }) => body)).toEqual([
    { approved: true, ifUnchanged: waiting },
  ]);
});

test('the host of an online event is told that nobody can vote', async () => {
  const replies = { ...siteWith(), 'GET /events/7': { data: { ...event, eventType: 'online' } } };
  renderPage(<ShowcaseTab />, { ...page, role: 'user', replies });
  expect(await screen.findByText(/so nobody can vote/)).toBeVisible();
});
