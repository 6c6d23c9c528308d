import { configureStore, type Middleware, type Store } from '@reduxjs/toolkit';
import { api } from '../api/api';
import type { Drawn } from '../rules/internal';
import { rememberUser } from '../session/browser-memory';
import { selectSession, sessionSlice } from '../session/session-slice';
import { apiStateOf } from './drawn-state';

/** Whatever was fetched for one person is dropped before the next can see it. */
const followUser: Middleware = (store) => (next) => (action) => {
  const before = selectSession(store.getState());
  const result = next(action);
  const after = selectSession(store.getState());
  if (after === before) return result;

  rememberUser(after.userData);
  if (before.userData && before.userData.id !== after.userData?.id) {
    store.dispatch(api.util.resetApiState());
  }
  return result;
};

/** For what has no component to take the store from. */
export let pageStore: Store;

/** The page's one store. It starts with what the server drew the page from. */
export function createStore(drawn?: Drawn): Store {
  pageStore = configureStore({
    reducer: { auth: sessionSlice.reducer, [api.reducerPath]: api.reducer },
    preloadedState: { [api.reducerPath]: apiStateOf(drawn?.queries) },
    middleware: (defaults) =>
      defaults({ serializableCheck: false, immutableCheck: false }).concat(
        followUser,
        api.middleware,
      ),
    // By default a call's start asks for a frame, and a quick reply must then wait for the next.
    enhancers: (defaults) => defaults({ autoBatch: { type: 'timer', timeout: 0 } }),
    devTools: process.env.NODE_ENV !== 'production',
  });
  return pageStore;
}
