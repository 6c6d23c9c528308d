import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { InHub } from '../../test/in-hub';
import HubLayout from './hub-layout';
import IntoHub from './into-hub';
import MyEventsPage from './my-events/my-events-page';
import OverviewTab from './overview/overview-tab';

const HUB = '/manage/events/:id';
const AS_HOST = { role: 'user', rules: ['event:manage'] };

function openHub(reply = { data: sampleEvent({ canManage: true }) }, more = {}) {
  const tab = (label, path, access) => ({ panel: HUB, label, path: `${HUB}/${path}`, access });
  const sideMenu = [tab('Quiz', 'quiz', 'event:manage'), tab('Budget', 'budget', ['admin'])];
  return renderPage(<HubLayout />, {
    ...AS_HOST,
    path: HUB,
    url: '/manage/events/e1',
    modules: [{ sideMenu, menu: [], slots: [], routes: [] }],
    replies: { 'GET /events/e1': reply, ...more },
  });
}

test('a module’s tab leads to this event, for those who may see it', async () => {
  openHub();
  const tabs = within(await screen.findByRole('navigation', { name: 'This event' }));
  expect(tabs.getByRole('link')).toHaveAttribute('href', '/manage/events/e1/quiz');
});

test.each([
  ['Event not found', () => failureReply(404)],
  ['You are not a host of this event', () => ({ data: sampleEvent() })],
])('the hub says “%s” in place of its tabs', async (name, reply) => {
  openHub(reply);
  expect(await screen.findByRole('heading', { name })).toBeVisible();
  expect(screen.queryByText('Quiz')).toBeNull();
});

test('a host deletes from the menu and lands on My Events, but cannot duplicate', async () => {
  const { user } = openHub(undefined, {
    'GET /events/e1/record-count': { count: 0 },
    'DELETE /events/delete/e1': { message: 'Gone' },
  });
  await user.click(await screen.findByLabelText('More actions'));
  expect(screen.queryByText('Duplicate')).toBeNull();
  await user.click(screen.getByText('Delete'));
  await user.click(screen.getByText('Yes, Delete'));
  await screen.findByText('Gone');
  await waitFor(() => expect(location.pathname).toBe('/manage/events'));
});

test.each([
  ['EditEvent', 'settings'],
  ['attendees', 'people'],
  ['attendance/', 'door'],
  ['share', 'share'],
])('/admin/allEvents/%s leads to the tab %s', async (page, tab) => {
  renderPage(<IntoHub />, { path: '/admin/*', url: `/admin/allEvents/${page}?id=e1` });
  await waitFor(() => expect(location.pathname).toBe(`/manage/events/e1/${tab}`));
});

test('My Events shows a full event and a draft series, and searches', async () => {
  const nextSession = { date: '2030-03-09T15:00:00Z' };
  const data = [
    sampleEvent({ registrationState: 'full', capacity: 9, availableTickets: 0, waiting: 2 }),
    sampleEvent({ id: 'e2', visibility: 'draft', sessions: [{}, nextSession], nextSession }),
  ];
  const replies = {
    'GET /events/mine': { data, total: 2 },
    'GET /events/mine?page=1&q=x': { data: [], total: 0 },
  };
  const { user } = renderPage(<MyEventsPage />, { ...AS_HOST, replies });
  const [full, draft] = await screen.findAllByRole('listitem');
  expect(full).toHaveTextContent(/Full.*9 of 9.*Waiting: 2/);
  expect(draft).toHaveTextContent(/2 sessions · Next: March 9, 2030.*Draft/);
  await user.type(screen.getByLabelText('Search events'), 'x');
  expect(await screen.findByText('No events found.')).toBeVisible();
});

describe('the overview', () => {
  const open = (event = {}, more = {}) =>
    renderPage(
      <InHub event={sampleEvent(event)}>
        <OverviewTab />
      </InHub>,
      {
        ...AS_HOST,
        replies: {
          'GET /door/e1/attendance': { arrived: 0, expected: 0, conflicts: [] },
          'GET /events/e1/sharing': { link: 'https://club.example/e/sample' },
          'GET /events/e1/staff': { data: [{ userId: 'u2', role: 'host', name: 'Dana' }] },
          ...more,
        },
      },
    );

  test('of a plain event asks for nothing, and adds and removes staff', async () => {
    const { user, calls } = open(
      {},
      {
        'POST /events/e1/staff': { message: 'Added' },
        'DELETE /events/e1/staff/u2': { message: 'Removed' },
      },
    );
    await user.click(await screen.findByLabelText('Remove Dana'));
    await user.click(screen.getByText('Yes, Remove'));
    await screen.findByText('Removed');
    expect(screen.queryByText('Needs attention')).toBeNull();

    await user.click(screen.getByText('Add to the Team'));
    await user.type(screen.getByLabelText('Email'), 'omar@example.edu{Enter}');
    await screen.findByText('Added');
    expect(calls.find(({ line }) => line.startsWith('POST')).body).toEqual({
      email: 'omar@example.edu',
      role: 'door',
    });
  });

  test('names all that waits, and publishes a draft', async () => {
    const { user, calls } = open(
      {
        visibility: 'draft',
        waiting: 3,
        date: new Date().toISOString(),
        ticketTypes: [
          { id: 'general', needsApproval: true },
          { id: 'early', name: 'Early', issued: 7, available: 3 },
        ],
      },
      {
        'GET /door/e1/attendance': { arrived: 1, expected: 1, conflicts: [{}] },
        'GET /events/e1/attendees': { applicants: 2 },
        'PUT /events/update/e1': { message: 'Saved' },
      },
    );
    await waitFor(() =>
      expect(screen.getByLabelText('Needs attention')).toHaveTextContent(
        /a draft.*2 applications.*3 people.*1 conflict.*no door staff/,
      ),
    );
    expect(screen.getByRole('row', { name: 'Early 7 3' })).toBeVisible();
    await user.click(screen.getByText('Publish Now'));
    await user.click(screen.getByText('Publish'));
    await screen.findByText('Saved');
    expect(calls.find(({ line }) => line.startsWith('PUT')).body.get('visibility')).toBe('public');
  });
});
