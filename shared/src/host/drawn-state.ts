import { api } from '../api/api';
import type { Drawn } from '../rules/internal';
import { sessionSlice, signedOut } from '../session/session-slice';

/** The API slice's state, holding only what a page was drawn from. */
export function apiStateOf(queries: Drawn['queries'] = {}): ReturnType<typeof api.reducer> {
  const empty = api.reducer(undefined, { type: '' });
  return { ...empty, queries: queries as typeof empty.queries };
}

/** What every selector sees while a page is drawn or taken over, whoever is signed in by then. */
export function drawnState(queries: Drawn['queries']): object {
  return {
    auth: sessionSlice.reducer(undefined, signedOut()),
    [api.reducerPath]: apiStateOf(queries),
  };
}
