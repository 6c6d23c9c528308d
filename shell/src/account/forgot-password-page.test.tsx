import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import ForgotPasswordPage from './forgot-password-page';

test('a reset link needs a valid address', async () => {
  const { user } = renderPage(<ForgotPasswordPage />);
  await user.click(screen.getByRole('button', { name: 'Send Reset Link' }));
  expect(await screen.findByText('Email is required')).toBeVisible();

  await user.type(screen.getByLabelText('Email'), 'sara');
  expect(await screen.findByText('Invalid email address')).toBeVisible();
});

test.each([
  ['Password reset link sent. Please check your email.', { success: true }],
  ['Error sending reset email. Please try again.', new TypeError('Failed to fetch')],
])('asking for a link says "%s"', async (message, reply) => {
  const { user, calls } = renderPage(<ForgotPasswordPage />, {
    replies: { 'POST /auth/forgotPassword': reply },
  });
  await user.type(screen.getByLabelText('Email'), 'Sara@Example.edu{Enter}');

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(calls[0].body).toEqual({ email: 'sara@example.edu' });
});
