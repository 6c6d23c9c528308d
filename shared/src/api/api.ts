import { buildCreateApi, coreModule, reactHooksModule } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './base-query';

// The server runs no effects, so there a hook makes its call while it is drawn.
const createApi = buildCreateApi(
  coreModule(),
  reactHooksModule({ unstable__sideEffectsInRender: typeof document === 'undefined' }),
);

/**
 * The site's one API slice. A module adds its endpoints with `api.injectEndpoints`, and starts their
 * names with its own: RTK Query silently keeps the first endpoint of a name.
 */
export const api = createApi({
  baseQuery,
  tagTypes: ['Blog', 'Club', 'ContactMessage', 'Event', 'Ticket', 'User'],
  // Seats and tickets change in other people's browsers, so a cached reply is only shown meanwhile.
  refetchOnMountOrArgChange: true,
  refetchOnReconnect: true,
  endpoints: () => ({}),
});
