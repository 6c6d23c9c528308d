import type { Store } from '@reduxjs/toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { ToastContainer } from 'react-toastify/unstyled';
import { SetClubContext } from '../platform/club';
import { PlatformContext, type Platform } from '../platform/platform-context';
import { isRightToLeft } from '../rules/language';
import { t } from '../rules/translate';
import { drawnState } from './drawn-state';

interface ProvidersProps {
  store: Store;
  platform: Platform;
  children: ReactNode;
}

/** Everything that `shared`'s hooks expect above them, but for the router. */
export function Providers({ store, platform, children }: ProvidersProps): ReactNode {
  const [club, setClub] = useState(platform.club);
  const current = useMemo(() => ({ ...platform, club }), [platform, club]);
  const [serverState] = useState(() => drawnState(platform.drawn?.queries));
  const rtl = isRightToLeft();
  return (
    <Provider store={store} serverState={serverState}>
      <PlatformContext value={current}>
        <SetClubContext value={setClub}>{children}</SetClubContext>
      </PlatformContext>
      <ToastContainer
        position={rtl ? 'top-left' : 'top-right'}
        rtl={rtl}
        autoClose={5000}
        aria-label={t('Notifications Alt+T')}
      />
    </Provider>
  );
}
