import type { Store } from '@reduxjs/toolkit';
import { act, render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { createBrowserRouter, RouterProvider, useRouteError, type DataRouter } from 'react-router';
import { api } from '../api/api';
import { createStore, Providers } from '../host';
import { setToasts } from '../platform/toast';
import * as toastLibrary from '../platform/toast-library';
import type { Club, Role, RuleName } from '../rules';
import type { RegistryModule } from '../rules/internal';
import { signedIn, signedOut } from '../session/session-slice';
import { canReplies, pushChanges, type Call, type Replies } from './can-replies';
import { SAMPLE_CLUB, sampleUser } from './samples';

export interface PageOptions {
  /** Who is signed in. Nobody, by default. */
  role?: Role;
  /** The rules that their session lists. None, by default. */
  rules?: RuleName[];
  /** The address to open, such as `/events/7?tab=about`. */
  url?: string;
  /** The route that the page is mounted on, such as `/events/:id`. Any, by default. */
  path?: string;
  /** Navigation state. */
  state?: unknown;
  replies?: Replies;
  club?: Partial<Club>;
  modules?: RegistryModule[];
}

export interface RenderedPage {
  user: UserEvent;
  calls: Call[];
  store: Store;
  /** Gives the page's live reads what `replies` says now, as after somebody else's change. */
  pushChanges: () => Promise<void>;
}

// Here from the start, so that a test's first toast comes as promptly as its others.
setToasts({ library: toastLibrary });

let lastRouter: DataRouter | undefined;
let lastPage: { store: Store; container: HTMLElement } | undefined;

/** The router would draw a page's error in its place. */
function FailTest(): never {
  throw useRouteError();
}

/** Renders a page with the real store, API slice, router and toasts. `location` follows it. */
export function renderPage(page: ReactNode, options: PageOptions = {}): RenderedPage {
  const { role, rules, url = '/', path = '*', state, replies = {}, club, modules = [] } = options;
  // Its live reads would keep their stream, and hand its replies to this page.
  if (lastPage?.container.isConnected === false) lastPage.store.dispatch(api.util.resetApiState());
  const calls = canReplies(replies);
  const store = createStore();
  store.dispatch(
    role
      ? signedIn({ accessToken: 'sample-token', userData: sampleUser(role, rules) })
      : signedOut(),
  );
  document.cookie = `foyer_signed_in=1; path=/; max-age=${role ? 3600 : 0}`;
  history.replaceState({ usr: state }, '', url);
  // It would go on listening to the window's history.
  lastRouter?.dispose();
  const router = createBrowserRouter([
    { path, element: page, ErrorBoundary: FailTest },
    { path: '*', element: null },
  ]);
  lastRouter = router;

  const { container } = render(
    <Providers
      store={store}
      platform={{
        club: { ...SAMPLE_CLUB, ...club },
        modules,
        SlotFill: () => null,
        HeaderAccount: () => null,
      }}
    >
      <RouterProvider router={router} useTransitions={false} />
    </Providers>,
  );
  lastPage = { store, container };
  return {
    user: userEvent.setup({ delay: null, applyAccept: false }),
    calls,
    store,
    pushChanges: () => act(pushChanges),
  };
}
