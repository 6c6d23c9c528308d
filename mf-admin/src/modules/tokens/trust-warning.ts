export const TRUST_WARNING =
  'A module runs with the visitor’s full rights, so a token is as much trust as an admin account.';
