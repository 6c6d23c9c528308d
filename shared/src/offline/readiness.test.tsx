import { act, screen, waitFor } from '@testing-library/react';
import { signedIn } from '../session/session-slice';
import { renderPage } from '../testing';
import { sampleUser } from '../testing/samples';
import { RememberNotice } from './remember-notice';
import { setSiteStored, useOfflineReadiness } from './use-offline-readiness';

test('a session that ends with the browser is warned of, and one tap keeps it', async () => {
  const session = { accessToken: 'token', userData: sampleUser('user') };
  const replies = {
    'POST /user/user-id/rememberSession': { success: true },
    'POST /auth/refresh': { ...session, remembered: true },
  };
  const { user, store, calls } = renderPage(
    <RememberNotice otherwise="Ready.">Ready for now.</RememberNotice>,
    {
      role: 'user',
      replies,
    },
  );
  act(() => void store.dispatch(signedIn({ ...session, remembered: false })));

  expect(screen.queryByText('Ready.')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Remember Me' }));
  await waitFor(() => expect(screen.queryByRole('note')).toBeNull());
  expect(screen.getByText('Ready.')).toBeVisible();
  expect(calls.map(({ line }) => line)).toEqual(Object.keys(replies));
});

test.each([true, false])(
  'the browser is asked to keep the storage, and says %s',
  async (isKept) => {
    const persist = jest.fn(() => Promise.resolve(isKept));
    Object.assign(navigator, { storage: { persist } });
    const Readiness = () => <output>{JSON.stringify(useOfflineReadiness())}</output>;
    setSiteStored(false);
    renderPage(<Readiness />, { role: 'user' });
    expect(screen.getByText(/"opensOffline":false/)).toBeVisible();

    await act(async () => setSiteStored(true));
    expect(persist).toHaveBeenCalledTimes(1);
    expect(screen.getByText(JSON.stringify({ opensOffline: true, isKept }))).toBeVisible();
  },
);
