import { useSession } from '@foyer-club/shared';
import { PRIVATE_PREFIX } from '@foyer-club/shared/internal/rules';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import AccountPage from './account-page';

const ACCOUNT = {
  id: 'user-id',
  name: 'Sample user',
  email: 'user@example.edu',
  role: 'user',
  phoneNumber: null,
  college: 'An unlisted college',
  major: 'Film',
};

const Guarded = () => (useSession().user ? <AccountPage /> : <p>Signed out</p>);

async function open(replies = {}) {
  const { user, calls } = renderPage(<Guarded />, {
    role: 'user',
    url: '/account',
    replies: {
      'GET /user/user-id': { data: ACCOUNT },
      'GET /user/user-id/answer-files': { data: [] },
      'GET /user/user-id/record-files': { data: [] },
      'POST /auth/refresh': { accessToken: 'new', userData: ACCOUNT },
      'POST /auth/logOut': {},
      ...replies,
    },
  });
  await screen.findByLabelText('Full Name');
  async function press(button, values = {}) {
    for (const [label, value] of Object.entries(values)) {
      fireEvent.change(screen.getByLabelText(label), { target: { value } });
    }
    await user.click(screen.getByText(button));
  }
  return { press, writes: () => calls.filter(({ line }) => !line.startsWith('GET')) };
}

test('a profile saves without a phone, and keeps a college that the club does not list', async () => {
  const { press, writes } = await open({ 'PUT /user/user-id': { data: ACCOUNT } });
  expect(screen.getByLabelText('College')).toHaveValue(ACCOUNT.college);
  await press('Update Profile', { 'Phone Number': 'none' });
  expect(await screen.findByText('Phone number must be a number')).toBeVisible();

  await press('Update Profile', { 'Phone Number': '', 'Full Name': 'Noor' });
  expect(await screen.findByText('Profile updated successfully')).toBeVisible();
  expect(writes()[0].body).toEqual({ name: 'Noor', base: { name: ACCOUNT.name }, agreed: '' });
});

test('a password change names what is missing or wrong, and keeps what was typed', async () => {
  const wrong = failureReply(400, 'Wrong', { currentPassword: 'Wrong' });
  const { press, writes } = await open({ 'PUT /user/user-id/password': wrong });
  await press('Change Password', { 'New Password': 'long enough', 'Confirm Password': 'other' });
  expect(await screen.findByText('Current password is required')).toBeVisible();
  expect(screen.getByText('Passwords must match')).toBeVisible();
  expect(writes()).toEqual([]);

  await press('Change Password', { 'Current Password': 'old', 'Confirm Password': 'long enough' });
  expect(await screen.findByText('Wrong')).toBeVisible();
  expect(screen.getByLabelText('New Password')).toHaveValue('long enough');
});

test('a first password is set with a mailed code', async () => {
  const answers = [Response.json({ code: 'password_code_needed' }, { status: 400 }), {}];
  const { press, writes } = await open({
    'PUT /user/user-id': { data: ACCOUNT },
    'POST /auth/refresh': () => ({
      accessToken: 'new',
      userData: { ...ACCOUNT, hasPassword: answers.length === 0 },
    }),
    'PUT /user/user-id/password': () => answers.shift(),
  });
  await press('Update Profile', { 'Full Name': 'Noor' });
  await screen.findByText('Set Password');
  await press('Set Password', { 'New Password': 'long enough' });
  await screen.findByLabelText('Code');
  await press('Set Password', { Code: '123456' });
  expect(await screen.findByLabelText('Current Password')).toBeVisible();
  expect(writes().at(-2).body).toEqual({ password: 'long enough', currentCode: '123456' });
});

test('deleting asks first, and a refusal is shown and leaves the session alone', async () => {
  const { press, writes } = await open({ 'DELETE /user/user-id': failureReply(400, 'Last admin') });
  await press('Delete My Account');
  expect(screen.getByRole('dialog')).toHaveTextContent('Kept without your name: your posts');
  expect(writes()).toEqual([]);
  await press('Yes, Delete');
  expect(await screen.findByText('Last admin')).toBeVisible();
  expect(screen.queryByText('Signed out')).toBeNull();
});

test('signing out everywhere ends this session too, and wipes what it stored', async () => {
  const { press } = await open({ 'DELETE /user/user-id/sessions': {} });
  localStorage.setItem(`${PRIVATE_PREFIX}note`, 'mine');
  await press('Sign Out Everywhere');
  expect(screen.getByRole('dialog')).toHaveTextContent(/Drafts and scans .* are lost/);
  await press('Yes, Sign Out');
  expect(await screen.findByText('Signed out')).toBeVisible();
  await waitFor(() => expect(localStorage.getItem(`${PRIVATE_PREFIX}note`)).toBeNull());
  expect(location.pathname).toBe('/');
});

test('a password change that gets no answer does not claim that the old password holds', async () => {
  const { press } = await open({ 'PUT /user/user-id/password': new TypeError() });
  await press('Change Password', {
    'Current Password': 'the old password',
    'New Password': 'a new password',
    'Confirm Password': 'a new password',
  });
  expect(await screen.findByText(/the new one is already set/)).toBeVisible();
});

test('a second press after a lost reply says what became of the account', async () => {
  const answers = [new TypeError(), failureReply(401, 'Please log in to continue.')];
  const { press } = await open({
    'DELETE /user/user-id': () => answers.shift(),
    'POST /auth/refresh': failureReply(401),
  });
  await press('Delete My Account');
  await press('Yes, Delete');
  await screen.findByText(/may have gone through/);
  await press('Yes, Delete');
  expect(await screen.findByText(/seems to have deleted your account/)).toBeVisible();
  await waitFor(() => expect(location.pathname).toBe('/'));
});
