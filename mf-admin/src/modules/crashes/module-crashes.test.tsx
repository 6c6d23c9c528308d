import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { ModuleCrashes } from './module-crashes';

const open = (reply) =>
  renderPage(<ModuleCrashes name="quiz" />, {
    role: 'admin',
    replies: { 'GET /platform/modules/quiz/crashes': reply },
  });

test('a crash is shown as text, and opens to its route and stack', async () => {
  const crash = {
    id: 'c1',
    version: '1.2.0',
    message: 'Error: <b>sample</b>',
    route: '/quiz/:id',
    stack: ['src/page.tsx:3:5'],
    count: 4,
    lastAt: '2027-03-01T22:00:00.000Z',
  };
  const { user } = open({ crashes: [crash] });
  await user.click(await screen.findByText('Error: <b>sample</b>'));
  expect(screen.getByRole('listitem')).toHaveTextContent(/4 times .* 1\.2\.0/);
  expect(screen.getByText('/quiz/:id')).toBeVisible();
  expect(screen.getByText('src/page.tsx:3:5')).toBeVisible();
});

test.each([
  [{ crashes: [] }, 'None in the last 30 days.'],
  [failureReply(429, 'Too busy'), 'Error fetching crashes: Too busy'],
])('with nothing to list, it says why', async (reply, text) => {
  open(reply);
  expect(await screen.findByText(text)).toBeVisible();
});
