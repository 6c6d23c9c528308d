import { cleanup, screen, waitFor } from '@testing-library/react';
import { renderPage, type Replies } from '../testing';
import { sampleUser } from '../testing/samples';
import { CodeLogIn, MoreDetails } from '.';
import { findCode } from './find-code';

const SEND = 'POST /auth/sendCode';
const LOG_IN = 'POST /auth/codeLogIn';
const EMAIL = 'new@example.edu';
const session = { accessToken: 'token', userData: sampleUser('user') };
const refusal = (code, message, errors?, status = 400) =>
  Response.json({ code, message, errors }, { status });
const newcomer = refusal('newcomer_details_needed', 'Who?', { name: '!', studentNumber: '!' });

function open(more: Replies = {}) {
  const replies = { [SEND]: { success: true }, [LOG_IN]: session, ...more };
  const page = renderPage(<CodeLogIn next="/events/e1?via=link" eventId="e1" />, { replies });
  const { user, calls, store } = page;
  return {
    user,
    replies,
    calls,
    sent: (call) => calls.filter(({ line }) => line === call).map(({ body }) => body),
    ask: () => user.type(screen.getByLabelText('Email'), ' New@Example.edu{Enter}'),
    enter: async (code) => user.type(await screen.findByLabelText('Code'), code),
    press: (name) => user.click(screen.getByRole('button', { name })),
    loggedIn: () => waitFor(() => expect(store.getState().auth.status).toBe('signedIn')),
  };
}

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  jest.restoreAllMocks();
});

test.each([
  ['123 456', '123456'],
  ['\u200f١٢٣٤٥٦', '123456'],
  ['123456 is your Class of 2030 code', '123456'],
  ['12345', undefined],
  ['1234567', undefined],
])('the code in "%s" is %s', (text, code) => expect(findCode(text)).toBe(code));

test('six digits log in by themselves, and the device is remembered', async () => {
  const { ask, enter, sent, loggedIn } = open();
  await ask();
  await enter('١٢٣٤٥٦');
  await loggedIn();
  expect(sent(SEND)).toEqual([{ email: EMAIL, eventId: 'e1' }]);
  expect(sent(LOG_IN)).toEqual([{ email: EMAIL, eventId: 'e1', code: '123456', remember: true }]);
  expect(JSON.stringify(localStorage)).not.toContain(EMAIL);
});

test('a wrong code is sent once, and a paste takes its place', async () => {
  const page = open({ [LOG_IN]: refusal('code_wrong', 'Wrong.', { code: 'Wrong.' }) });
  await page.user.click(screen.getByLabelText('Remember this device'));
  await page.ask();
  await page.enter('111111');
  await screen.findByText('Wrong.');
  page.replies[LOG_IN] = session;
  await page.user.paste('222222 is your CTRL code');
  await page.loggedIn();
  expect(page.sent(LOG_IN)).toMatchObject([
    { code: '111111' },
    { code: '222222', remember: false },
  ]);
});

test('after a lost reply the code goes again under the same key', async () => {
  const page = open({ [LOG_IN]: new TypeError() });
  await page.ask();
  await page.enter('123456');
  await screen.findByText(/It is safe to press again/);
  page.replies[LOG_IN] = session;
  await page.press('Continue');
  await page.loggedIn();
  const [first, second] = page.calls.slice(1).map(({ headers }) => headers.get('idempotency-key'));
  expect(first).toBeTruthy();
  expect(second).toBe(first);
});

test('each of a newcomer’s steps outlasts a reload', async () => {
  await open().ask();
  await screen.findByLabelText('Code');
  cleanup();
  await open({ [LOG_IN]: newcomer }).enter('123456');
  await screen.findByLabelText('Full Name');
  cleanup();

  const { user, sent, loggedIn } = open();
  expect(screen.queryByLabelText('Phone Number')).toBeNull();
  await user.type(screen.getByLabelText('Full Name'), 'Sample');
  await user.type(screen.getByLabelText('Student number'), '2041{Enter}');
  await loggedIn();
  expect(sent(LOG_IN)).toMatchObject([
    { email: EMAIL, code: '123456', name: 'Sample', studentNumber: '2041' },
  ]);
});

test('the address is forgotten when its code has run out', async () => {
  await open().ask();
  await screen.findByLabelText('Code');
  cleanup();
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 15 * 60_000);
  open();
  expect(screen.getByLabelText('Email')).toHaveValue('');
});

test('a code that runs out over the name is asked for anew', async () => {
  const page = open({ [LOG_IN]: refusal('newcomer_details_needed', 'Who?', { name: '!' }) });
  await page.ask();
  await page.enter('123456');
  const name = await screen.findByLabelText('Full Name');
  page.replies[LOG_IN] = refusal('code_expired', 'Expired.');
  await page.user.type(name, 'Sample{Enter}');
  await screen.findByText(/That code has run out/);
  expect(screen.getByLabelText('Code')).toHaveValue('');
});

test('the code can be sent again, or to a corrected address', async () => {
  const { ask, press, sent } = open();
  await ask();
  await screen.findByLabelText('Code');
  await press('Send the code again');
  await screen.findByText('We sent you a new code.');
  expect(sent(SEND)).toHaveLength(2);
  await press('Change address');
  expect(screen.getByLabelText('Email')).toHaveValue(EMAIL);
});

test('when no code can go, the other ways lead back to the same place', async () => {
  await open({ [SEND]: refusal('code_mail_delayed', 'No mail now.', undefined, 503) }).ask();
  await screen.findByText('No mail now.');
  expect(screen.queryByLabelText('Code')).toBeNull();
  expect(screen.getByRole('link', { name: 'Use a password instead' })).toHaveAttribute(
    'href',
    '/logIn?next=%2Fevents%2Fe1%3Fvia%3Dlink',
  );
});

test('afterwards, only what the club did not require is offered', async () => {
  const { user, calls } = renderPage(<MoreDetails />, {
    role: 'user',
    club: { newcomerFields: ['phoneNumber'] },
    replies: { 'PUT /user/user-id': { data: {} } },
  });
  await user.click(screen.getByRole('button', { name: 'Add details' }));
  expect(screen.queryByLabelText('Phone Number')).toBeNull();
  await user.type(screen.getByLabelText('Student number'), '2041{Enter}');
  await screen.findByText('Profile updated successfully');
  expect(calls.map(({ body }) => body)).toEqual([{ studentNumber: '2041' }]);
});
