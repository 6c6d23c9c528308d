import { configureStore, type Middleware, type Store } from '@reduxjs/toolkit';
import { api } from '../api/api';
import { rememberUser } from '../session/browser-memory';
import { selectSession, sessionSlice } from '../session/session-slice';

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

/** The page's one store. */
export function createStore(): Store {
  return configureStore({
    reducer: { auth: sessionSlice.reducer, [api.reducerPath]: api.reducer },
    middleware: (defaults) =>
      defaults({ serializableCheck: false, immutableCheck: false }).concat(
        followUser,
        api.middleware,
      ),
    // By default a call's start asks for a frame, and a quick reply must then wait for the next.
    enhancers: (defaults) => defaults({ autoBatch: { type: 'timer', timeout: 0 } }),
    devTools: process.env.NODE_ENV !== 'production',
  });
}
