import { fetchBaseQuery } from '@reduxjs/toolkit/query/react';

/** One plain call to the API, with cookies and no notion of a session. */
export const sendRequest = fetchBaseQuery({
  baseUrl: new URL('/api', location.href).href,
  credentials: 'include',
});
