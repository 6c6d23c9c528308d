import { configureStore, type Store } from '@reduxjs/toolkit';
import { api } from '../api/api';
import type { Answerer } from '../api/base-query';
import { keyOf, keyOfRead } from '../api/read-key';
import type { Drawn, PlacedReads } from '../rules/internal';
import { sessionSlice, signedOut } from '../session/session-slice';

export interface DrawingStore {
  store: Store;
  /** The answered calls among those made so far, and whether that is all of them. */
  settle: () => Promise<{ queries: NonNullable<Drawn['queries']>; isComplete: boolean }>;
  /** Ends its timers, such as those of polling. */
  close: () => void;
}

/** The store of one drawing on the server: signed out, and answered by `reads` alone. */
export function createDrawingStore(reads: PlacedReads): DrawingStore {
  const replies = new Map<string | undefined, unknown>(
    Object.entries(reads).map(([address, reply]) => [keyOf(address), reply]),
  );
  const extraArgument: Answerer = {
    answer(request) {
      const data = replies.get(keyOfRead(request));
      return data === undefined ? { error: { status: 'CUSTOM_ERROR', error: 'unread' } } : { data };
    },
  };
  const store = configureStore({
    reducer: { auth: sessionSlice.reducer, [api.reducerPath]: api.reducer },
    middleware: (defaults) => defaults({ thunk: { extraArgument } }).concat(api.middleware),
    enhancers: (defaults) => defaults({ autoBatch: false }),
  });
  store.dispatch(signedOut());

  return {
    store,
    async settle() {
      await Promise.all(store.dispatch(api.util.getRunningQueriesThunk()));
      const calls = Object.entries(store.getState().api.queries);
      // Without a call's random id and its times, equal reads make equal pages.
      const answered = calls.flatMap(([key, call]) => {
        if (call?.data === undefined) return [];
        const { status, endpointName, originalArgs, data } = call;
        return [[key, { status, endpointName, originalArgs, data }] as const];
      });
      return {
        queries: Object.fromEntries(answered),
        isComplete: answered.length === calls.length,
      };
    },
    close: () => void store.dispatch(api.util.resetApiState()),
  };
}
