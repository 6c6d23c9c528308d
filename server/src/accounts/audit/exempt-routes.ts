/** The only writes that the audit log leaves out, by method and route. */
export const EXEMPT_ROUTES: ReadonlySet<string> = new Set([
  // These start or end a session, or only send a code.
  'POST /auth/logIn',
  'POST /auth/refresh',
  'POST /auth/logOut',
  'POST /auth/signUp',
  'POST /auth/resendCode',
  'POST /auth/forgotPassword',

  // These come in crowds, and each leaves a record of its own.
  'POST /tickets/createTicket',
  'POST /events/:id/waitlist',
  'DELETE /events/:id/waitlist',
  'POST /tickets/scan',
  'POST /tickets/undoScan',
  'POST /contact',
  'POST /platform/reports',

  // Previews change nothing.
  'POST /blogs/preview',
  'POST /user/import/preview',
  'POST /platform/modules/:name/preview',
  'POST /platform/preview',
  'DELETE /platform/preview',
]);
