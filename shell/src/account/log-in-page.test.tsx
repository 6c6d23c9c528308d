import { sampleUser } from '@foyer-club/shared/internal/samples';
import { useSession } from '@foyer-club/shared';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import LogInPage from './log-in-page';

const SignedInAs = () => <output>{useSession().user?.name}</output>;
const signIn = () => screen.getByRole('button', { name: 'Sign In' });

test('a visitor signs in, however the address is capitalised, and is remembered', async () => {
  const { user, calls } = renderPage(
    <>
      <LogInPage />
      <SignedInAs />
    </>,
    {
      replies: { 'POST /auth/logIn': { accessToken: 'token', userData: sampleUser('user') } },
    },
  );
  await user.type(screen.getByLabelText('Email'), 'Sara@Example.edu ');
  await user.type(screen.getByLabelText('Password'), 'secret');
  await user.click(screen.getByLabelText('Remember me'));
  await user.click(signIn());

  expect(await screen.findByText('Sample user')).toBeVisible();
  expect(calls[0].body).toEqual({
    email: 'sara@example.edu',
    password: 'secret',
    rememberMe: true,
  });
});

test('a visitor is told what is missing or wrong, and nothing is sent', async () => {
  const { user, calls } = renderPage(<LogInPage />);
  const email = screen.getByLabelText('Email');
  const password = screen.getByLabelText('Password');
  await user.click(signIn());
  expect(email).toHaveAccessibleDescription('Email is required');
  expect(password).toHaveAccessibleDescription('Password is required');

  await user.type(email, 'sara@');
  await user.type(password, 'short{Enter}');
  expect(email).toHaveAccessibleDescription('Invalid email address');
  expect(password).toHaveAccessibleDescription('Password must be at least 6 characters');
  expect(calls).toEqual([]);
});

test.each([
  ['Wrong email or password.', failureReply(401, 'Wrong email or password.')],
  ['Login failed. Please try again.', new TypeError('Failed to fetch')],
  ['Check your connection.', new TypeError('Failed to fetch')],
])('a failed sign-in says "%s" and keeps the address', async (message, reply) => {
  const { user } = renderPage(<LogInPage />, {
    state: { email: 'sara@example.edu' },
    replies: { 'POST /auth/logIn': reply },
  });
  await user.type(screen.getByLabelText('Password'), 'secret{Enter}');

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(screen.getByLabelText('Email')).toHaveValue('sara@example.edu');
});

test('the wanted page is kept on the way to sign-up and to a forgotten password', () => {
  const query = '?next=%2FeventDetails%3Fid%3D7';
  renderPage(<LogInPage />, { url: `/logIn${query}` });

  expect(screen.getByRole('link', { name: 'Create Account' })).toHaveAttribute(
    'href',
    `/signUp${query}`,
  );
  expect(screen.getByRole('link', { name: 'Forgot Password?' })).toHaveAttribute(
    'href',
    `/logIn/forgot-password${query}`,
  );
});

test('somebody whose sign-up still needs its code is taken to the code box', async () => {
  const waiting = Response.json(
    { code: 'sign_up_waiting', message: 'Enter the code.' },
    { status: 401 },
  );
  const { user } = renderPage(<LogInPage />, {
    url: '/logIn?next=%2FmyTickets',
    path: '/logIn',
    replies: { 'POST /auth/logIn': waiting },
  });
  await user.type(screen.getByLabelText('Email'), 'Sara@example.edu');
  await user.type(screen.getByLabelText('Password'), 'secret{Enter}');

  expect(await screen.findByText('Enter the code.')).toBeInTheDocument();
  expect(location.pathname + location.search).toBe('/signUp?next=%2FmyTickets');
  expect(history.state.usr).toEqual({ email: 'sara@example.edu' });
});
