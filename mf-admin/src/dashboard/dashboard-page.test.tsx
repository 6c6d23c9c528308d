import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, within } from '@testing-library/react';
import DashboardPage from './dashboard-page';

const COUNTS = {
  'GET /club/setup': { dismissed: true },
  'GET /mail/queue': { waiting: [], pause: null },
  'GET /user/all/1': [],
  'GET /insights': { registrations: [], turnout: [], colleges: [] },
  'GET /user/count': { count: 7 },
  'GET /events/count/all': { count: 0 },
  'GET /tickets/count/all': { count: 1204 },
};
const card = (name) => within(screen.getByRole('region', { name }));

test('an admin sees the counts in at least two digits, and their own details', async () => {
  renderPage(<DashboardPage />, { role: 'admin', replies: COUNTS });

  expect(await card('Users').findByText('07')).toBeVisible();
  expect(await card('All Events').findByText('00')).toBeVisible();
  expect(await card('All Tickets').findByText('1,204')).toBeVisible();
  expect(card('Admin info').getByText('admin@example.edu')).toBeVisible();
});

test.each([
  ['Users', 'GET /user/count', 'Error fetching users count: Too busy'],
  ['All Events', 'GET /events/count/all', 'Error fetching events count: Too busy'],
  ['All Tickets', 'GET /tickets/count/all', 'Error fetching tickets count: Too busy'],
])('when %s cannot be counted, its card says why, and recovers', async (name, call, text) => {
  const replies = { ...COUNTS, [call]: failureReply(429, 'Too busy') };
  const { user } = renderPage(<DashboardPage />, { role: 'admin', replies });
  expect(await card(name).findByRole('alert')).toHaveTextContent(text);

  replies[call] = { count: 3 };
  await user.click(card(name).getByRole('button', { name: 'Try again' }));
  expect(await card(name).findByText('03')).toBeVisible();
});

test('the dashboard says when mail is not going out, in the mail server’s words', async () => {
  const pause = { reason: 'outage', cause: '535 Wrong password', retryAt: '2027-03-01T15:00:00Z' };
  const replies = { ...COUNTS, 'GET /mail/queue': { waiting: [{ count: 300 }], pause } };
  renderPage(<DashboardPage />, { role: 'admin', replies });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /Mail is not going out.*300 mails.*6:00 PM.*535 Wrong password/,
  );
  expect(screen.getByText('See the queue')).toHaveAttribute('href', '/admin/mail');
});
