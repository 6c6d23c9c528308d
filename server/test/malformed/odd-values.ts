import fc from 'fast-check';

const NUMBERS = [0, -1, 0.5, 1e-9, 101, 1e6, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 2 ** 63, 1e308];
const INSTANTS = [8.64e15, 8.64e15 + 1, 253_402_300_800_000];

const DATES = [
  '0000-01-01T00:00:00Z',
  '0001-01-01T00:00',
  '1969-12-31T23:59:59.999Z',
  '2027-02-30T18:00',
  '2027-03-01T24:60',
  '2027-03-01T18:00:00+99:99',
  '2027-06-30T23:59:60Z',
  '9999-12-31T23:59:59-23:59',
  '9999-12-31T23:59',
  '+275760-09-13T00:00:00Z',
  '-271821-04-20T00:00:00Z',
];

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\r\nBcc: a@example.edu', '\u202e\uffff\x1b'],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', 'Infinity', '1e999', '0x10', '٣'],
  ...['%', '_', '\\', "'", '"', '<b>', '../..', '{', '[]', '[null]', '{"a":1}', 'a.b.c', '😀'],
  ...['\ud800@example.edu', 'a@xn--', 'https://', 'https://[', 'https://example.edu/\ud800'],
  ...[99, 3000, 70_000].map((length) => 'x'.repeat(length)),
  '9'.repeat(400),
];

const WRONG_TYPES = [
  ...[undefined, null, true, [], [[]], [null], ['a', 'a'], {}, { length: 1e9 }],
  ...[{ toString: 1, valueOf: 1 }, { constructor: { prototype: {} } }],
  JSON.parse('{"__proto__":{"role":"admin"}}'),
];

const numbers = fc.oneof(fc.constantFrom(...NUMBERS, ...INSTANTS), fc.integer(), fc.double());

/** Text that is wrong in some way. `ids` are those of real records, mostly of the wrong kind. */
export const oddText = (ids: string[]) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...TEXTS) },
    fc.constantFrom(...DATES),
    fc.constantFrom(...ids),
    fc.string({ unit: 'binary' }),
    numbers.map(String),
  );

/** Mostly of the type that `schema` asks for, since those get furthest. */
export function oddValue(schema, name: string, ids: string[]) {
  const described = JSON.stringify(schema);
  const likely = [
    ...(/"type":"(number|integer)"/.test(described) ? [numbers] : []),
    ...(/date$|At$/i.test(name) ? [fc.constantFrom(...DATES)] : []),
    ...(schema.enum ? [fc.constantFrom(...schema.enum)] : []),
    oddText(ids),
  ];
  return fc.oneof(
    { weight: 3, arbitrary: fc.oneof(...likely) },
    fc.oneof(fc.constantFrom(...WRONG_TYPES), numbers),
  );
}

export const BAD_ESCAPES = [
  '%',
  '%zz',
  '%00',
  '%ff',
  '%c0%80',
  '%ed%a0%80',
  '%2f',
  '%2e%2e%2f',
  '%25',
];

export const CONTENT_TYPES = [
  ...['', ';', 'text/plain', 'application/json', 'application/json; charset=utf-16'],
  ...['application/gzip', 'application/x-www-form-urlencoded', 'multipart/form-data'],
  ...['multipart/form-data; boundary=', 'multipart/form-data; boundary=other', 'multipart/mixed'],
];

export const HEADERS = [
  ...['accept', 'accept-encoding', 'authorization', 'content-encoding', 'cookie', 'host'],
  ...['if-modified-since', 'if-none-match', 'origin', 'range', 'user-agent', 'x-forwarded-for'],
];

export const HEADER_VALUES = [
  ...['', '*', '%', '\xff', ';;=;', 'gzip', 'identity;q=0, *;q=0', 'bytes=9-1', 'x'.repeat(8000)],
  ...['Bearer', 'Bearer a.b.c', 'Bearer foyer_', 'constructor'],
];

export const COOKIES = ['refresh', 'sign_up', 'preview', 'avoid', 'visitor'].map(
  (name) => `foyer_${name}`,
);
