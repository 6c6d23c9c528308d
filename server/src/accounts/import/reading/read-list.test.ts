import fc from 'fast-check';
import iconv from 'iconv-lite';
import { workbook } from '../../../../test/sample-workbook';
import { readList } from './read-list';

const read = (file) => readList(Buffer.from(file), '965');
const bytes = (text) => Buffer.from(text, 'latin1');
const FATIMA = { name: 'فاطمة', email: 'f@example.edu', phoneNumber: '+96551234567', role: 'user' };

test.each([
  ['a stray NUL', 'Name,Email,Phone\nفاطمة\0,f@example.edu,51234567'],
  [
    'Windows-1256 and semicolons',
    bytes('Name;E-mail Address;Mobile\r\n\xdd\xc7\xd8\xe3\xc9;f@example.edu;51234567'),
  ],
  [
    'a title that starts as a picture does',
    'BME Club\nName,Email,Phone\nفاطمة,f@example.edu,51234567',
  ],
  [
    'Google Forms’ columns',
    'Timestamp,Username,What is your name?,Phone No.,Why?\n1/2/27,f@example.edu,فاطمة,96551234567,"a\nb"',
  ],
  ['Arabic headers', 'الإسم,البريد الالكتروني,رقم الهاتف\n\u200fفاطمة,F@example.edu ,٥١٢٣٤٥٦٧'],
  [
    'sep= and wrapped cells',
    `sep=;\nName;Email;Phone\nفاطمة;mailto:f@example.edu;"=""+96551234567"""`,
  ],
  [
    'a link and an apostrophe',
    `Name,Email,Phone\nفاطمة,"=HYPERLINK(""mailto:f@example.edu"",""Write"")",'+96551234567`,
  ],
  [
    'a workbook',
    workbook({
      Notes: [['Hello']],
      List: [
        ['Members'],
        [],
        ['', 'Name', 'Email', 'Phone'],
        ['', 'فاطمة', 'f@example.edu', 96551234567],
        ['Total', 1],
      ],
    }),
  ],
])('a list with %s gives the same person as a clean one', async (_, file) => {
  expect(await read(file)).toMatchObject({ people: [FATIMA], problems: [] });
});

test('Windows-1252 keeps its accents, and first and last names are joined', async () => {
  const { people } = await read(
    bytes('Last Name,First Name,Email\nO\x92Neil,Jos\xe9,j@example.edu'),
  );
  expect(people[0].name).toBe('José O’Neil');
});

test.each([
  ['windows-1256', 'فاطمة علي'],
  ['windows-1252', 'José García'],
])('%s is found by the last name of a long list, and is named', async (encoding, name) => {
  const rows = Array.from({ length: 8000 }, (_, n) => `Sample Person,p${n}@example.edu`);
  const list = ['Name,Email', ...rows, `${name},last@example.edu`].join('\n');
  const { people, notes } = await read(iconv.encode(list, encoding));
  expect(people.at(-1).name).toBe(name);
  expect(notes).toEqual([expect.stringContaining(`read as ${encoding}`)]);
});

test.each([
  ['ascii', 'Sara Ali'],
  ['utf-8', 'José García'],
  ['utf-16', 'فاطمة علي'],
])('a list in %s leaves nothing to guess, and gets no note', async (encoding, name) => {
  const list = `Name,Email\n${name},s@example.edu`;
  expect(await read(iconv.encode(list, encoding))).toMatchObject({ people: [{ name }], notes: [] });
});

test('a rounded phone and a repeated address are reported on the spreadsheet’s rows', async () => {
  const rows = [
    ['Members'],
    [],
    ['Name', 'Email', 'Phone'],
    ['A', 'a@example.edu', '9.66E+10'],
    ['B', 'b@example.edu'],
    [],
    ['C', 'B@example.edu'],
  ];
  for (const file of [rows.join('\n'), workbook({ List: rows })]) {
    expect(await read(file)).toMatchObject({
      people: [{ row: 5, name: 'B' }],
      problems: [
        { row: 4, message: expect.stringContaining('Excel turned the phone number into 9.66E+10') },
        { row: 7, message: expect.stringContaining('already in row 5') },
      ],
    });
  }
});

test.each([
  [
    ['Admin', 'member', ''],
    ['admin', 'member', 'user'],
  ],
  [
    ['President', 'Member', 'admin'],
    ['user', 'user', 'admin'],
  ],
])('a role column of %j gives %j', async (cells, roles) => {
  const rows = cells.map((cell, index) => `A,a${index}@example.edu,${cell}`);
  const { people } = await read(['Name,Email,Role', ...rows].join('\n'));
  expect(people.map(({ role }) => role)).toEqual(roles);
});

test.each([
  ['is empty', () => ''],
  ['a PDF', () => '%PDF-1.7'],
  ['old Excel file', () => bytes('\xd0\xcf\x11\xe0')],
  ['not a spreadsheet', () => Buffer.alloc(500)],
  ['no “Email” column', () => 'Name,Phone\nSara,1'],
  ['no “Name” column', () => 'Email,College\ns@example.edu,Arts'],
  ['No header', () => 'Sara,51234567'],
  ['Row 2 has a quotation mark', () => 'Name,Email\n"Sara,s@example.edu\nAli,a@example.edu'],
  ['more than 50,000 rows', () => `Name,Email\n${'a,b\n'.repeat(50_001)}`],
  ['larger than 10 MB', () => Buffer.alloc(10 * 2 ** 20 + 1)],
  ['unpacks to more than', () => workbook({ Bomb: ' '.repeat(65 * 2 ** 20) })],
  [
    '5 million cells',
    () => workbook({ Far: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
  ],
  ['damaged', () => workbook({ List: [['Name', 'Email']] }).subarray(0, 100)],
])('a refusal names its cause: %s', async (cause, makeFile) => {
  await expect(read(makeFile())).rejects.toThrow(cause);
});

test('however a list is saved, it gives the same people on the right rows', async () => {
  const saving = fc.record({
    names: fc.array(fc.constantFrom('فاطمة علي', 'Lee, Jo', 'Al "Ace"; Jr', 'Zoë', 'Total Smith'), {
      minLength: 1,
    }),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    separator: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    mark: fc.constantFrom('', '\ufeff'),
    padding: fc.constantFrom('', ' ', '\u00a0', '\u200f'),
    above: fc.subarray(['Members, 2027; autumn', '']),
    below: fc.subarray(['', '-----', 'Total: 3']),
  });
  const property = fc.asyncProperty(saving, async ({ names, order, padding, above, ...saved }) => {
    const people = names.map((name, index) => ({
      name,
      email: `p${index}@example.edu`,
      row: above.length + index + 2,
    }));
    const rows = [
      ['Full Name', 'E-mail', 'Notes', ''],
      ...people.map(({ name, email }) => [name, email, 'two\nlines', '']),
    ];
    const quote = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const lines = rows.map((cells) =>
      order.map((at) => quote(cells[at] + padding)).join(saved.separator),
    );
    const text = saved.mark + [...above, ...lines, ...saved.below].join(saved.lineEnd);
    expect(await read(Buffer.from(text, saved.encoding))).toMatchObject({ people, problems: [] });
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

test.each([
  [
    'First Name,Last Name,Email,University Name\nSample,One,a@example.edu,Sample U',
    { name: 'Sample One' },
  ],
  ['School Name,Student Name,Email\nSample U,Sample One,a@example.edu', { name: 'Sample One' }],
  ['Name,Surname,Email\nأحمد,حمد,a@example.edu', { name: 'أحمد حمد' }],
  ['Name,Email,What is your college?\nSample,a@example.edu,Computing', { college: 'Computing' }],
  [
    'الاسم,Email,اسم الكلية\nSample,a@example.edu,Computing',
    { name: 'Sample', college: 'Computing' },
  ],
])('a column is not taken for one that it resembles: %j', async (list, person) => {
  expect(Object.values(await read(list)).flat()).toContainEqual(expect.objectContaining(person));
});
