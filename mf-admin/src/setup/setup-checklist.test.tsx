import { renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { fill } from '../../test/fields';
import { SetupChecklist } from './setup-checklist';

function open(repliesFor, mailGoesToFiles = false) {
  const done = { details: true, mail: false, https: true, event: true };
  const setup = { done, mailGoesToFiles, publicUrl: 'https://example.edu', dismissed: false };
  const replies = { 'GET /club/setup': () => setup, ...repliesFor(setup) };
  const { user } = renderPage(<SetupChecklist />, { role: 'admin', replies });
  return async (button) => user.click(await screen.findByText(button));
}
const expectGone = () => waitFor(() => expect(screen.queryByText('Set up your site')).toBeNull());

test('it warns while mail only goes to files, and such a test mail does not count', async () => {
  const press = open(
    () => ({
      'POST /club/testMail': ({ body }) => ({
        outcome: 'written',
        message: `In a file for ${body.to}`,
      }),
    }),
    true,
  );
  expect(await screen.findByText(/^Mail only goes to files/)).toBeVisible();
  await fill({ 'Send the test to': 'sara@example.edu' });
  await press('Send Test Mail');
  expect(await screen.findByText('In a file for sara@example.edu')).toBeVisible();
  expect(screen.getByText('3 of 4 done')).toBeVisible();
});

test.each([
  ['535 Wrong password', { outcome: 'failed', message: '535 Wrong password' }],
  ['An error occurred', new TypeError()],
])('a test mail that fails says "%s"', async (message, reply) => {
  await open(() => ({ 'POST /club/testMail': reply }))('Send Test Mail');
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(screen.queryByText(/^Mail only goes to files/)).toBeNull();
});

test('it goes away with its last step', async () => {
  await open(({ done }) => ({
    'POST /club/testMail': () => {
      done.mail = true;
      return { outcome: 'sent', message: 'Accepted' };
    },
  }))('Send Test Mail');
  expect(await screen.findByText('Accepted')).toBeVisible();
  await expectGone();
});

test('it goes away when dismissed', async () => {
  await open((setup) => ({
    'POST /club/setup/dismiss': () => Object.assign(setup, { dismissed: true }),
  }))('Dismiss');
  await expectGone();
});

test('it stays, and says so, when the dismissal is lost', async () => {
  await open(() => ({ 'POST /club/setup/dismiss': new TypeError() }))('Dismiss');
  expect(await screen.findByText('An error occurred')).toBeVisible();
  expect(screen.getByText('Set up your site')).toBeVisible();
});
