import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { expectBeside, fill } from '../../test/fields';
import AddUserPage from './add-user-page';
import { newUserSchema } from './new-user-schema';

const SARA = {
  Name: 'Sara',
  Email: 'sara@example.edu',
  Password: 'long enough',
  'Confirm Password': 'long enough',
  'Phone Number': '٥١٢٣ ٤٥٦٧',
  Role: 'scanner',
};

async function submit(values, reply?) {
  const { user, calls } = renderPage(<AddUserPage />, {
    role: 'admin',
    replies: { 'POST /user/addUser': reply },
  });
  await fill(values);
  await user.click(screen.getByText('Submit'));
  return calls;
}

test('an empty form names everything that is missing', async () => {
  await submit({});
  await expectBeside('Name', 'Name is required');
  await expectBeside('Email', 'Email is required');
  await expectBeside('Password', 'Password is required');
  await expectBeside('Confirm Password', 'Confirm password is required');
  await expectBeside('Phone Number', 'Phone number is required');
  await expectBeside('Role', 'User role is required');
});

test.each([
  ['Name', 'Must be 50 characters or less', 'x'.repeat(51)],
  ['Email', 'Invalid email address', 'sara'],
  ['Password', 'Password must be at least 8 characters', 'short'],
  ['Confirm Password', 'Passwords must match', 'something else'],
  ['Phone Number', 'Phone number must be digits only', 'call me'],
  ['Phone Number', 'Phone number must be at least 10 digits', '512'],
])('%s is refused with "%s"', async (label, message, typed) => {
  const calls = await submit({ ...SARA, [label]: typed });
  await expectBeside(label, message);
  expect(calls).toEqual([]);
});

test('a role outside the four is refused', async () => {
  const checked = newUserSchema('965').validateAt('role', { role: 'owner' });
  await expect(checked).rejects.toThrow('Invalid user role');
});

test('an admin adds somebody, and the form is ready for the next', async () => {
  const calls = await submit(SARA, { success: true });

  expect(await screen.findByText('Your data has been inserted successfully.')).toBeVisible();
  expect(calls[0].body).toEqual({
    name: 'Sara',
    email: 'sara@example.edu',
    password: 'long enough',
    confirmPassword: 'long enough',
    phoneNumber: '٥١٢٣ ٤٥٦٧',
    role: 'scanner',
  });
  await waitFor(() => expect(screen.getByLabelText('Name')).toHaveValue(''));
});

test('a taken address is named beside its field, and nothing typed is lost', async () => {
  await submit(SARA, failureReply(409, 'Taken', { email: 'Taken' }));
  await expectBeside('Email', 'Taken');
  expect(screen.getByLabelText('Password')).toHaveValue('long enough');
});

test.each([
  ['Add failed. Please try again.', new TypeError('Failed to fetch')],
  ['Too busy', failureReply(429, 'Too busy')],
])('a failure says "%s"', async (message, reply) => {
  await submit(SARA, reply);
  expect(await screen.findByText(message)).toBeVisible();
});
