import { scrubMessage } from './scrub-message';

test.each([
  "TypeError: Cannot read properties of undefined (reading 'title')",
  'TypeError: can\'t access property "title", e.data is undefined',
  "TypeError: undefined is not an object (evaluating 'e.data.title')",
  'Error: Minified React error #310; visit https://react.dev/errors/310 for the full message',
  'RangeError: Invalid Date',
  'TypeError: e.getBoundingClientRect is not a function',
])('an engine’s own words are kept: %s', (message) => {
  expect(scrubMessage(message, 'Noor Haddad')).toBe(message);
});

test.each([
  ['No seat for sara.k+club@example.edu today', 'No seat for [e-mail] today'],
  ['at /users/sara%40example.edu', 'at [e-mail]'],
  ['Call +965 5123 4567 or (202) 555-0101', 'Call [number] or ([number]'],
  ['Student ٢٠٢٤٠١٢٣', 'Student [number]'],
  ['GET /api/tickets/01a2c07a82619ab62b601491 failed', 'GET /api/tickets/[id] failed'],
  ['Bearer eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJzYW1wbGUifQ.c2FtcGxlc2lnbmF0dXJl', 'Bearer [id]'],
  ['GET /api/users?search=sara&page=2 failed', 'GET /api/users failed'],
  [
    'Unexpected token \'S\', "Sara is here" is not JSON',
    'Unexpected token [text], [text] is not JSON',
  ],
  ['Error: Sara Al-Sabah has no ticket', 'Error: [name] has no ticket'],
  ['No ticket for سارة الصباح here', 'No ticket for [text] here'],
  ['no vote by NOOR, nor by haddad', 'no vote by [name], nor by [name]'],
  ['one\n\u001b[2Jtwo\u0000three', 'one [2Jtwo three'],
])('%j is scrubbed', (message, kept) => {
  expect(scrubMessage(message, 'Noor Haddad')).toBe(kept);
});
