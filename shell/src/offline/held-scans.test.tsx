import { keepSendingOutbox, readOutbox } from '@foyer-club/shared/offline-host';
import { privateStore } from '@foyer-club/shared/offline';
import { logOut } from '@foyer-club/shared/host';
import { sampleUser } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { HeldScans } from './held-scans';

const HOLDS = 'This device holds 2 scans that the club has not received.';

beforeEach(async () => {
  document.cookie = 'foyer_log_out_owed=; max-age=0';
  for (const key of ['1', '2']) {
    const scan = { key, userId: 'scanner-id', url: '/tickets/scan', body: { scanId: key } };
    await privateStore('outbox').set(key, scan);
  }
});

test('a deleted scanner’s phone says what it holds', async () => {
  renderPage(<HeldScans />);
  expect(await screen.findByText(HOLDS)).toBeVisible();
});

test('a demoted scanner’s phone says so too, and changes hands without losing them', async () => {
  const { user, store } = renderPage(<HeldScans />, {
    role: 'scanner',
    rules: ['door:scan'],
    replies: {
      'POST /tickets/scan': () => failureReply(403, 'Not allowed'),
      'POST /auth/refresh': {
        accessToken: 'new',
        userData: { ...sampleUser('user', []), id: 'scanner-id' },
      },
      'POST /auth/logOut': {},
    },
  });
  const stop = keepSendingOutbox(store);
  await screen.findByText(HOLDS);
  await waitFor(async () => expect((await readOutbox()).at(-1).refusal).toBe('Not allowed'));
  await user.click(screen.getByText('Switch Account'));
  await waitFor(() => expect(location.pathname).toBe('/logIn'));
  stop();
  expect([store.getState().auth.status, (await readOutbox()).length]).toEqual(['signedOut', 2]);
});

test('somebody else who works the door hands them in', async () => {
  const { user, store, calls } = renderPage(<HeldScans />, {
    role: 'admin',
    rules: ['door:scan'],
    replies: { 'POST /tickets/scan': {} },
  });
  await user.click(await screen.findByText('Hand In'));
  await screen.findByText('The scans are yours, and are being sent.');
  const stop = keepSendingOutbox(store);
  await waitFor(async () => expect(await readOutbox()).toEqual([]));
  stop();
  expect(calls.map(({ body }) => body.scanId)).toEqual(['1', '2']);
  expect(screen.queryByText(HOLDS)).toBeNull();
});

test('scans that a log-out has deleted are not said to be held', async () => {
  const { store } = renderPage(<HeldScans />, {
    role: 'user',
    replies: { 'POST /auth/logOut': {} },
  });
  await screen.findByText(HOLDS);
  await act(() => logOut(store));
  expect(screen.queryByText(HOLDS)).toBeNull();
});
