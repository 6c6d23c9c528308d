import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { InsightsSection } from './insights-section';

const region = (name) => screen.findByRole('region', { name });

test('an admin reads registrations, turnout and colleges', async () => {
  const insights = {
    registrations: [
      { day: '2027-03-01', count: 1 },
      { day: '2027-03-02', count: 4 },
    ],
    turnout: [{ id: 'e1', title: 'Hack', date: '2027-03-01T22:00:00Z', arrived: 3, expected: 4 }],
    colleges: [{ college: 'Business', arrived: 2 }, { arrived: 1 }],
  };
  renderPage(<InsightsSection />, { role: 'admin', replies: { 'GET /insights': insights } });

  expect(await region('Turnout per event')).toHaveTextContent('Hack Mar 2, 2027 3 of 4 · 75%');
  expect(await region('Attendance by college')).toHaveTextContent(/Business 2No college given 1/);
  expect(screen.getByRole('img')).toHaveAccessibleName(
    'The most registrations were 4, on March 2, 2027.',
  );
});

test('charts that cannot be read say why, and empty ones say what will appear', async () => {
  const replies: Record<string, object> = { 'GET /insights': failureReply(429, 'Too busy') };
  const { user } = renderPage(<InsightsSection />, { role: 'admin', replies });
  expect(await screen.findByText('Error fetching charts: Too busy')).toBeVisible();

  const registrations = Array(30).fill({ day: '2027-03-01', count: 0 });
  replies['GET /insights'] = { registrations, turnout: [], colleges: [] };
  await user.click(screen.getByRole('button', { name: /try again/i }));
  expect(await screen.findByText('Nobody has registered in the last 30 days.')).toBeVisible();
  expect(await region('Turnout per event')).toHaveTextContent('once their doors open');
  expect(await region('Attendance by college')).toHaveTextContent('Nobody has checked in yet.');
});
