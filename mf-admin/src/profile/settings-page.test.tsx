import { sampleAccount } from '@foyer-club/shared/internal/samples';
import { useUser } from '@foyer-club/shared/internal';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { expectBeside, fill } from '../../test/fields';
import SettingsPage from './settings-page';

// As after a real log-in. Without it the session is never read again.
document.cookie = 'foyer_signed_in=1';

const NEW = 'new@example.edu';

function WithSession() {
  const { name, email } = useUser();
  return (
    <>
      <p>{`Session: ${name}, ${email}`}</p>
      <SettingsPage />
    </>
  );
}

function open(overrides = {}, pendingEmail = null) {
  const account = sampleAccount({ pendingEmail });
  const change = (changes) => ({ message: 'Verified', data: Object.assign(account, changes) });
  const replies = {
    'GET /user/admin-id': () => ({ data: account }),
    'PUT /user/admin-id': ({ body: { name = account.name, email } }) =>
      change({ name, pendingEmail: email === NEW ? NEW : null }),
    'POST /user/admin-id/verifyEmail': () => change({ email: NEW, pendingEmail: null }),
    'DELETE /user/admin-id/pendingEmail': () => change({ pendingEmail: null }),
    'POST /auth/refresh': () => ({ accessToken: 'new', userData: account }),
    ...overrides,
  };
  const { user, calls } = renderPage(<WithSession />, { role: 'admin', replies });
  async function submit(button, values = {}) {
    await fill(values);
    await user.click(await screen.findByText(button));
  }
  return { submit, calls };
}

test('a new name reaches the session at once, and a new address after its code', async () => {
  const { submit } = open();
  await submit('Update Profile', { 'User Name': 'Noor', Email: NEW });
  expect(await screen.findByText(`We sent a code to ${NEW}.`)).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('Verification Code')).toHaveFocus());
  expect(screen.queryByText('Profile updated successfully')).toBeNull();
  expect(await screen.findByText('Session: Noor, admin@example.edu')).toBeVisible();

  await submit('Verify Code', { 'Verification Code': '١٢٣ ٤٥٦' });
  expect(await screen.findByText(`Session: Noor, ${NEW}`)).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveValue(NEW));
  expect(screen.queryByText('Check Your Email')).toBeNull();
});

test.each([
  ['password_needed', 'Your Password', 'currentPassword'],
  ['code_needed', 'Code', 'currentCode'],
])(
  'when the server says %s, that proof is asked for and sent with the form',
  async (code, label, field) => {
    const { submit, calls } = open({
      'PUT /user/admin-id': ({ body }) =>
        body[field]
          ? { data: sampleAccount({ pendingEmail: NEW }) }
          : Response.json({ code, message: 'Prove it.' }, { status: 400 }),
    });
    await submit('Update Profile', { Email: NEW });
    expect(await screen.findByRole('dialog')).toHaveTextContent('Prove it.');
    await submit('Continue', { [label]: '123456' });

    expect(await screen.findByText(`We sent a code to ${NEW}.`)).toBeVisible();
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(calls.findLast(({ body }) => body).body).toEqual({
      base: { email: 'admin@example.edu' },
      agreed: '',
      email: NEW,
      [field]: '123456',
    });
  },
);

test('a new address can be withdrawn', async () => {
  await open({}, NEW).submit('Keep My Address');
  await waitFor(() => expect(screen.queryByText('Check Your Email')).toBeNull());
});

test.each([
  ['User Name', 'Name is required', ' ', 'Update Profile'],
  ['User Name', 'Must be 50 characters or less', 'x'.repeat(51), 'Update Profile'],
  ['Email', 'Email is required', '', 'Update Profile'],
  ['Email', 'Invalid email address', 'noor', 'Update Profile'],
  ['Verification Code', 'Required', '', 'Verify Code'],
  ['Verification Code', 'Code must be 6 digits', '12345', 'Verify Code'],
])('%s is refused with "%s"', async (label, message, typed, button) => {
  const { submit, calls } = open({}, NEW);
  await submit(button, { [label]: typed });
  await expectBeside(label, message);
  expect(calls).toHaveLength(1);
});

test('a wrong code is named beside its field, and another can be asked for', async () => {
  const wrong = failureReply(400, 'Wrong', { code: 'Wrong' });
  const { submit, calls } = open({ 'POST /user/admin-id/verifyEmail': wrong }, NEW);
  await submit('Verify Code', { 'Verification Code': '123456' });
  await expectBeside('Verification Code', 'Wrong');

  await submit('Send a New Code');
  expect(await screen.findByText('Verification code sent to your email.')).toBeVisible();
  expect(calls.find(({ line }) => line.startsWith('PUT')).body).toEqual({ email: NEW });
});

test.each([
  ['Update Profile', 'Failed to update your profile. Please try again.'],
  ['Verify Code', 'Verification failed. Please try again.'],
  ['Send a New Code', 'An error occurred'],
])('with no network, %s says "%s"', async (button, message) => {
  const down = new TypeError();
  const { submit } = open(
    { 'PUT /user/admin-id': down, 'POST /user/admin-id/verifyEmail': down },
    NEW,
  );
  await submit(button, { 'Verification Code': '123456' });
  expect(await screen.findByText(message)).toBeVisible();
});

test('a profile that cannot be read says why', async () => {
  open({ 'GET /user/admin-id': failureReply(429, 'Too busy') });
  expect(await screen.findByText('Error fetching your profile: Too busy')).toBeVisible();
});
