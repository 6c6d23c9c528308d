import { selectSession } from '@foyer-club/shared/host';
import { sampleUser } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import SignUpPage from './sign-up-page';

const COMPUTING = 'College of Computing and Systems';
const OK = { success: true };
const field = (label) => screen.getByLabelText(label);
const button = (name) => screen.getByText(name, { selector: 'button' });
const openStepTwo = (replies = {}) =>
  renderPage(<SignUpPage />, { url: '/signUp', state: { email: 'sara@example.edu' }, replies });

async function paste(user, label, text) {
  await user.click(field(label));
  await user.paste(text);
}

async function submitDetails(user) {
  await paste(user, 'Full Name', 'سارة أحمد');
  await paste(user, 'Email', 'Sara@Example.edu ');
  await paste(user, 'Phone Number', '٥١٢٣٤٥٦٧');
  await paste(user, 'Password', 'long enough');
  await paste(user, 'Confirm Password', 'long enough');
  await user.selectOptions(field('College'), COMPUTING);
  await user.selectOptions(field('Major'), 'Software Engineering');
  await user.click(button('Sign Up'));
}

test('a student signs up, enters the code and lands on log-in with the wanted page kept', async () => {
  const { user, calls } = renderPage(<SignUpPage />, {
    url: '/signUp?next=%2FmyTickets',
    path: '/signUp',
    replies: { 'POST /auth/signUp': OK, 'POST /auth/verifyCode': OK },
  });
  await submitDetails(user);
  expect(await screen.findByText('Verification code sent to your email.')).toBeInTheDocument();
  expect(await screen.findByLabelText('Verification Code')).toHaveAccessibleDescription(
    'Check Your Email',
  );
  expect(screen.queryByLabelText('Full Name')).not.toBeInTheDocument();

  await user.keyboard('١٢٣ ٤٥٦{Enter}');
  expect(
    await screen.findByText('Verification successful. You are now registered!'),
  ).toBeInTheDocument();
  expect(location.pathname + location.search).toBe('/logIn?next=%2FmyTickets');
  expect(calls.map(({ body }) => body)).toEqual([
    {
      name: 'سارة أحمد',
      email: 'sara@example.edu',
      phoneNumber: '٥١٢٣٤٥٦٧',
      password: 'long enough',
      confirmPassword: 'long enough',
      college: COMPUTING,
      major: 'Software Engineering',
    },
    { email: 'sara@example.edu', code: '123456' },
  ]);
});

test('a student on the way to an event ends signed in, and is told that they have no seat yet', async () => {
  const session = { accessToken: 'token', userData: sampleUser('user') };
  const { user, store } = renderPage(<SignUpPage />, {
    url: '/signUp?next=%2FeventDetails%3Fid%3D7',
    state: { email: 'sara@example.edu' },
    replies: { 'POST /auth/verifyCode': ({ body }) => (body.logIn ? { session } : OK) },
  });
  await user.type(field('Verification Code'), '123456{Enter}');

  expect(await screen.findByText(/you have no seat yet/)).toBeInTheDocument();
  expect(selectSession(store.getState()).status).toBe('signedIn');
  expect(screen.queryByText(/now registered/)).toBeNull();
});

test('a student who mistyped the address goes back to the details as they were', async () => {
  const { user } = renderPage(<SignUpPage />, {
    url: '/signUp',
    replies: { 'POST /auth/signUp': OK },
  });
  await submitDetails(user);
  await user.click(await screen.findByText('Change your details'));

  expect(await screen.findByLabelText('Full Name')).toHaveValue('سارة أحمد');
  expect(field('Major')).toHaveValue('Software Engineering');
});

test('every field is required, and a bad one says why', async () => {
  const { user, calls } = renderPage(<SignUpPage />);
  await user.click(button('Sign Up'));
  expect(await screen.findAllByText('Required')).toHaveLength(7);

  for (const [label, typed, message] of [
    ['Full Name', 'a'.repeat(51), 'Must be 50 characters or less'],
    ['Email', 'sara@example', 'Invalid email address'],
    ['Phone Number', 'call me', 'Phone number must be a number'],
    ['Password', 'short', 'Password must be at least 8 characters'],
    ['Confirm Password', 'other', 'Passwords must match'],
  ]) {
    await paste(user, label, typed);
    await waitFor(() => expect(field(label)).toHaveAccessibleDescription(message));
  }
  expect(calls).toEqual([]);
});

test('a major needs a college, and another college clears it', async () => {
  const { user } = renderPage(<SignUpPage />);
  expect(field('Major')).toBeDisabled();
  await user.selectOptions(field('College'), COMPUTING);
  await user.selectOptions(field('Major'), 'Software Engineering');
  await user.selectOptions(field('College'), 'College of Business & Entrepreneurship');
  expect(screen.queryByText('Software Engineering')).not.toBeInTheDocument();

  await user.selectOptions(field('College'), COMPUTING);
  expect(field('Major')).toHaveValue('');
});

test.each([
  ['Too many attempts.', failureReply(429, 'Too many attempts.')],
  ['Sign Up failed. Please try again.', new TypeError('Failed to fetch')],
])('a failed sign-up says "%s" and keeps the details', async (message, reply) => {
  const { user } = renderPage(<SignUpPage />, { replies: { 'POST /auth/signUp': reply } });
  await submitDetails(user);

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(field('Password')).toHaveValue('long enough');
});

test('the code step outlasts a reload, and wants six digits', async () => {
  const { user } = openStepTwo();
  await user.click(button('Verify Code'));
  expect(await screen.findByText('Required')).toBeVisible();

  await user.type(field('Verification Code'), '12345');
  expect(await screen.findByText('Code must be 6 digits')).toBeVisible();
});

test.each([
  ['That code has expired.', failureReply(400, 'That code has expired.')],
  ['Verification failed. Please try again.', new TypeError('Failed to fetch')],
])('a failed verification says "%s"', async (message, reply) => {
  const { user } = openStepTwo({ 'POST /auth/verifyCode': reply });
  await user.type(field('Verification Code'), '123456{Enter}');

  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

test.each([
  ['We sent you a new code.', OK],
  ['Too many codes.', failureReply(429, 'Too many codes.')],
  ['Could not send the code. Please try again.', new TypeError('Failed to fetch')],
])('asking for the code again says "%s"', async (message, reply) => {
  const { user, calls } = openStepTwo({ 'POST /auth/resendCode': reply });
  await user.click(button('Send the code again'));

  expect(await screen.findByText(message)).toBeInTheDocument();
  expect(calls[0].body).toEqual({ email: 'sara@example.edu' });
});
