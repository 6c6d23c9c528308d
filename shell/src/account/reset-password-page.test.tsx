import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import ResetPasswordPage from './reset-password-page';

const path = '/logIn/reset-password';
const openLink = (reply?) =>
  renderPage(<ResetPasswordPage />, {
    path,
    url: `${path}?token=abc`,
    replies: { 'POST /auth/resetPassword': reply },
  });

async function choose(user, password, repeat = password) {
  await user.type(screen.getByLabelText('New Password'), password);
  await user.type(screen.getByLabelText('Confirm Password'), `${repeat}{Enter}`);
}

test('the holder of a link sets a password and lands on log-in', async () => {
  const { user, calls } = openLink({ success: true });
  await choose(user, 'long enough');

  expect(await screen.findByText('Password reset successfully.')).toBeInTheDocument();
  expect(calls[0].body).toEqual({ token: 'abc', password: 'long enough' });
  expect(location.pathname).toBe('/logIn');
});

test('the password must be long enough, and typed twice', async () => {
  const { user } = openLink();
  await user.click(screen.getByRole('button', { name: 'Reset Password' }));
  expect(await screen.findByText('New password is required')).toBeVisible();
  expect(screen.getByText('Please confirm your password')).toBeVisible();

  await choose(user, 'short', 'other');
  expect(await screen.findByText('Passwords must match')).toBeVisible();
  expect(screen.getByText('Password must be at least 8 characters')).toBeVisible();
});

test.each([
  ['This link has expired.', failureReply(400, 'This link has expired.')],
  ['Error resetting password. Please try again.', new TypeError('Failed to fetch')],
])('a failed reset says "%s"', async (message, reply) => {
  await choose(openLink(reply).user, 'long enough');

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

test('a link that lost its token says so, and offers a new one', () => {
  renderPage(<ResetPasswordPage />, { url: path });

  expect(screen.getByRole('alert')).toHaveTextContent('This reset link is incomplete.');
  expect(screen.queryByLabelText('New Password')).not.toBeInTheDocument();
  expect(screen.getByRole('link', { name: 'Ask for a new one' })).toHaveAttribute(
    'href',
    '/logIn/forgot-password',
  );
});
