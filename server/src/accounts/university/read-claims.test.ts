import { readClaims } from './read-claims';

const GOOGLE = { iss: 'https://accounts.google.com', sub: '1', email_verified: true };
const OTHER = { iss: 'https://id.example.edu', sub: '1', email: 'sara@example.edu' };
const ENTRA = { ...OTHER, tid: 'tenant', oid: 'object' };

test.each([
  [{ ...GOOGLE, email: 'Sara@Gmail.com' }, true],
  [{ ...GOOGLE, email: 'sara@example.edu', hd: 'example.edu' }, true],
  [{ ...GOOGLE, email: 'sara@example.edu' }, false],
  [{ ...GOOGLE, email: 'sara@example.edu', hd: 'example.edu', email_verified: false }, false],
  [{ ...ENTRA, xms_edov: true }, true],
  [{ ...ENTRA, xms_edov: false }, false],
  [{ ...ENTRA, email_verified: true }, false],
  [{ ...ENTRA, xms_edov: true, email: undefined, preferred_username: 'sara@example.edu' }, false],
  [{ ...OTHER, email_verified: true }, true],
  [{ ...OTHER, email_verified: 'false' }, false],
  [OTHER, false],
])('%j is vouched for: %s', (claims, isVouched) => {
  expect(readClaims(claims)).toMatchObject({ isVouched, email: expect.stringMatching(/^sara@/) });
});
