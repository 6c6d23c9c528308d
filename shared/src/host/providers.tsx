import type { Store } from '@reduxjs/toolkit';
import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { ToastContainer } from 'react-toastify/unstyled';
import { PlatformContext, type Platform } from '../platform/platform-context';

interface ProvidersProps {
  store: Store;
  platform: Platform;
  children: ReactNode;
}

/** Everything that `shared`'s hooks expect above them, but for the router. */
export function Providers({ store, platform, children }: ProvidersProps): ReactNode {
  return (
    <Provider store={store}>
      <PlatformContext value={platform}>{children}</PlatformContext>
      <ToastContainer position="top-right" autoClose={5000} />
    </Provider>
  );
}
