import type { Store } from '@reduxjs/toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { SetClubContext } from '../platform/club';
import { PlatformContext, type Platform } from '../platform/platform-context';
import { drawnState } from './drawn-state';
import { Toaster } from './toaster';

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
  return (
    <Provider store={store} serverState={serverState}>
      <PlatformContext value={current}>
        <SetClubContext value={setClub}>{children}</SetClubContext>
      </PlatformContext>
      <Toaster />
    </Provider>
  );
}
