import { sampleAccount } from '@foyer-club/shared/internal/samples';
import { useSession } from '@foyer-club/shared';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { fill } from '../../../test/fields';
import { UsersSection } from './users-section';

// As after a real log-in. Without it the session is never read again.
document.cookie = 'foyer_signed_in=1';

const STUDY = { phoneNumber: '+96551234567', major: 'Film', college: 'Arts' };
const NOTHING = { tickets: [], places: [], applications: [], tokens: [] };
const Guarded = () => (useSession().user?.role === 'admin' ? <UsersSection /> : <p>Shut out</p>);

/** The admin and six students, of whom the last is alone on page 2. */
function open(overrides = {}) {
  const students = [1, 2, 3, 4, 5, 6].map((n) =>
    sampleAccount({
      id: `u${n}`,
      name: `Student ${n}`,
      email: `s${n}@example.edu`,
      role: 'user',
      ...STUDY,
    }),
  );
  const users = [sampleAccount(), ...students];
  const replies = {
    'GET /user/all/1': () => users.slice(0, 6),
    'GET /user/all/2': () => users.slice(6),
    'GET /user/count': () => ({ count: users.length }),
    'GET /user/all/1?q=a%26b': [],
    'GET /user/count?q=a%26b': { count: 0 },
    'PUT /user/u1': ({ body }) => ({ data: Object.assign(users[1], body) }),
    'DELETE /user/u6': () => users.pop() && { message: 'User deleted successfully.' },
    ...Object.fromEntries(
      ['u1/admin', 'u1/scanner', 'u6/deleted', 'admin-id/user', 'admin-id/deleted'].map(
        (change) => [`GET /user/${change.replace('/', '/consequences?to=')}`, NOTHING],
      ),
    ),
    ...overrides,
  };
  return { replies, ...renderPage(<Guarded />, { role: 'admin', replies }) };
}
const textsOf = (elements) => [...elements].map((element) => element.textContent.trim());

async function confirm(user, label) {
  await waitFor(() => expect(screen.getByText(label)).not.toHaveAttribute('aria-busy', 'true'));
  await user.click(screen.getByText(label));
}

test('the table shows six users a page under its seven columns', async () => {
  open();
  const [head, self, student, ...others] = await screen.findAllByRole('row');

  expect(textsOf(head.children).join()).toBe('Name,Email,Phone Number,Role,Major,College,Action');
  expect(textsOf(student.children)).toEqual([
    ...['Student 1', 's1@example.edu', '+96551234567', expect.any(String)],
    ...['Film', 'Arts', 'Delete User'],
  ]);
  expect(self).toHaveTextContent('You');
  expect(others).toHaveLength(4);
  expect(screen.getByText('Page 1 of 2')).toBeVisible();
});

test('a search starts from the first page, and says when nobody matches', async () => {
  const { user } = open();
  await user.click(await screen.findByText('Next'));
  await screen.findByText('Student 6');
  await fill({ 'Search users': ' a&b ' });
  expect(await screen.findByText('No users found.')).toBeVisible();
});

test('a list that fails to load can be tried again', async () => {
  const { user, replies } = open({ 'GET /user/count': new TypeError() });
  expect(
    await screen.findByText('Error fetching users: The site cannot be reached.'),
  ).toBeVisible();
  replies['GET /user/count'] = { count: 7 };
  await user.click(screen.getByText('Try again'));
  expect(await screen.findByText('Student 1')).toBeVisible();
});

test('a role changes only once it is confirmed', async () => {
  const { user, calls } = open();
  const role = await screen.findByLabelText('Role of Student 1');
  await user.selectOptions(role, 'Admin');
  await user.click(screen.getByText('Cancel'));
  expect(role).toHaveValue('user');

  await user.selectOptions(role, 'Scanner');
  await confirm(user, 'Change Role');
  expect(await screen.findByText('Role changed to Scanner.')).toBeVisible();
  await waitFor(() => expect(role).toHaveValue('scanner'));
  expect(calls.filter(({ body }) => body)).toMatchObject([{ body: { role: 'scanner' } }]);
});

test('an admin who steps down is warned, and loses the panel at once', async () => {
  const { user } = open({
    'PUT /user/admin-id': { success: true },
    'POST /auth/refresh': { accessToken: 'new', userData: sampleAccount({ role: 'user' }) },
  });
  await user.selectOptions(await screen.findByLabelText('Role of Sample admin'), 'User');
  expect(screen.getByRole('dialog')).toHaveTextContent('This is your own account');
  await confirm(user, 'Change Role');
  expect(await screen.findByText('Shut out')).toBeVisible();
});

test('deleting the only user of a page asks first, then steps back a page', async () => {
  const { user } = open();
  await user.click(await screen.findByText('Next'));
  await user.click(await screen.findByLabelText('Delete User Student 6'));
  expect(screen.getByText('Are you sure you want to delete this user?')).toBeVisible();
  await confirm(user, 'Yes, Delete');

  expect(await screen.findByText('User deleted successfully.')).toBeVisible();
  expect(await screen.findByText('Student 1')).toBeVisible();
});

test.each([
  ['An error occurred', new TypeError('Failed to fetch')],
  ['The last admin stays', failureReply(400, 'The last admin stays')],
])('a failed deletion says "%s" in the dialog', async (message, reply) => {
  const { user } = open({ 'DELETE /user/admin-id': reply });
  await user.click(await screen.findByLabelText('Delete User Sample admin'));
  await confirm(user, 'Yes, Delete');
  expect(await within(screen.getByRole('dialog')).findByText(message)).toBeVisible();
});

test('the dialog names the tickets, places and scans that a change touches', async () => {
  const door = { lastScanAt: '2027-02-01T12:00:00.000Z' };
  const { user } = open({
    'GET /user/u1/consequences?to=scanner': { ...NOTHING, tickets: ['Rust'], places: ['Go'] },
    'GET /user/u1/consequences?to=deleted': {
      ...NOTHING,
      door,
      records: [{ module: 'quiz', count: 3 }],
    },
  });
  await user.selectOptions(await screen.findByLabelText('Role of Student 1'), 'Scanner');
  await screen.findByText('Rust');
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /no longer open the tickets:Rust.*waitlists:Go/,
  );

  await user.click(screen.getByText('Cancel'));
  await user.click(screen.getByLabelText('Delete User Student 1'));
  expect(await screen.findByText(/If their phone holds scans/)).toHaveTextContent('3:00 PM');
  expect(screen.getByText('quiz: 3 records')).toBeVisible();
});

test.each([false, true])(
  'a demotion lists the person’s tokens, which are kept: %s',
  async (keep) => {
    const tokens = [{ module: 'quiz', label: 'CI' }];
    const { user, calls } = open({ 'GET /user/u1/consequences?to=member': { ...NOTHING, tokens } });
    await user.selectOptions(await screen.findByLabelText('Role of Student 1'), 'Member');
    expect(await screen.findByText('quiz (CI)')).toBeVisible();
    if (keep) await user.click(screen.getByLabelText('Revoke these tokens'));
    await confirm(user, 'Change Role');
    await screen.findByText('Role changed to Member.');
    expect(calls.find(({ body }) => body).body.keepTokens ?? false).toBe(keep);
  },
);
