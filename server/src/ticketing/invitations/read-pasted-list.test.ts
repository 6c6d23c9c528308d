import { readPastedList } from './read-pasted-list';

const read = (text) =>
  readPastedList(text).map(({ line, typed, name, email }) =>
    email ? `${name}|${email}` : `${line}: ${typed}`,
  );

test.each([
  [
    'commas and spaces',
    'a@x.edu, B@x.edu;c@x.edu d@x.edu، e@x.edu.',
    [...'abcde'].map((one) => `|${one}@x.edu`),
  ],
  [
    'a mail’s To line',
    '"Ali, Sara" <s@x.edu>; O\'Neil Omar<o@x.edu>, n@x.edu, Badr, Dana <d@x.edu>',
    ['Ali Sara|s@x.edu', "O'Neil Omar|o@x.edu", '|n@x.edu', 'Badr Dana|d@x.edu'],
  ],
  [
    'a form’s sheet',
    'Timestamp\tName\tCollege\tEmail Address\r\n3/1/2027 6:05 PM\tSara Ali\tScience\ts@x.edu\t51234567\r\n',
    ['Sara Ali|s@x.edu'],
  ],
  [
    'two name columns',
    '1\tSara\tAli\ts@x.edu\n2\tN/A\t\to@x.edu',
    ['Sara Ali|s@x.edu', '|o@x.edu'],
  ],
  ['names after', 's@x.edu,Sara Ali,o@x.edu (Omar)', ['Sara Ali|s@x.edu', 'Omar|o@x.edu']],
  [
    'a chat',
    '١. فاطمة علي: \u200ff@x.edu\u200e\n\n---\n• Omar - mailto:o@x.edu',
    ['فاطمة علي|f@x.edu', 'Omar|o@x.edu'],
  ],
  [
    'mistakes',
    '\nSara Ali\no@x, n@x.edu\nbadr @x.edu\nd@@x.edu',
    ['2: Sara Ali', '3: o@x', '|n@x.edu', '4: @x.edu', '5: d@@x.edu'],
  ],
])('%s', (_, text, expected) => {
  expect(read(text)).toEqual(expected);
});
