// Sample people, under the headers that each program exports.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { workbook } from '../../../../test/sample-workbook';
import { readList } from './read-list';

const read = (file, choices = {}, callingCode = '965') =>
  readList(Buffer.from(file), callingCode, choices);
const LAYLA = {
  name: 'Layla Hassan',
  email: 'layla@uni.example',
  phoneNumber: '+96551234567',
  optedOut: false,
};
const names = ({ people }) => people.map(({ name }) => name);

test.each([
  [
    'Microsoft Forms',
    'ID,Email,Name,Full Name,Email Address,Phone',
    '1,anonymous,,Layla Hassan,layla@uni.example,51234567',
  ],
  [
    'Microsoft Forms, with repeated names',
    'ID,Email,Name,Name2,Email2,Phone',
    '1,anonymous,,Layla Hassan,layla@uni.example,51234567',
  ],
  [
    'Google Forms',
    'Timestamp,Email Address,1. Your full name,2. Email,Team name,WhatsApp?,Phone (8 digits)',
    '2027/01/02,layla@uni.example,Layla Hassan,Layla@uni.example,Owls,Yes,51234567',
  ],
  [
    'Typeform',
    `#,Hi! What's your first name?,And your last name?,"Thanks, {{field:a1}}. Which email should we use?",Your best phone number?,Network ID`,
    `x1,Layla,Hassan,layla@uni.example,'+96551234567,1234567890`,
  ],
  [
    'Eventbrite',
    'Order #,Event Name,Buyer Name,Buyer Email,Attendee First Name,Attendee Last Name,Attendee Email,Cell Phone',
    '1234567890,Talk,Omar Ali,omar@uni.example,Layla,Hassan,layla@uni.example,51234567',
  ],
  [
    'Luma',
    'api_id,name,first_name,last_name,email,phone_number,approval_status,ticket_name',
    'gst-1,,Layla,Hassan,layla@uni.example,+96551234567,approved,Standard',
  ],
  [
    'pretix',
    'Order code,E-mail,Phone number,Attendee name: Given name,Attendee name: Family name,Attendee email,Invoice address name',
    'AB12C,layla@uni.example,+965 5123 4567,Layla,Hassan,,Omar Ali',
  ],
  [
    'Mailchimp',
    'Email Address,First Name,Last Name,Phone Number,MEMBER_RATING,OPTIN_TIME,OPTIN_IP',
    'layla@uni.example,Layla,Hassan,51234567,2,2027-01-02 10:00:00,192.0.2.1',
  ],
  [
    'Google Contacts',
    'First Name,Last Name,Phonetic First Name,Organization Name,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value',
    'Layla,Hassan,Lay-la,Uni,* Home,layla@uni.example ::: l@old.example,l@home.example,Mobile,+965 5123 4567 ::: 22345678',
  ],
  [
    'Outlook',
    `First Name,Last Name,Assistant's Phone,Business Fax,Home Phone,Mobile Phone,Manager's Name,E-mail Address,E-mail Type,E-mail Display Name,E-mail 2 Address`,
    'Layla,Hassan,22345670,22345671,22345672,51234567,Omar Ali,layla@uni.example,SMTP,Layla (layla@uni.example),l@home.example',
  ],
  [
    'a school',
    'Student Name,Email (parent),Email (student),Phone (emergency contact),Mobile',
    'Layla Hassan,parent@home.example,layla@uni.example,59999999,51234567',
  ],
  ['a directory', 'User Name,Login,Tel', 'Layla Hassan,layla@uni.example,51234567'],
  [
    'a German sheet',
    'Name;Vorname;E-Mail-Adresse;Telefon',
    'Hassan;Layla;layla@uni.example;0096551234567',
  ],
  [
    'a sheet under a title that names fields',
    'Give your name, and email\nName,Email,Phone',
    'Layla Hassan,layla@uni.example,51234567',
  ],
])('a list from %s is read with no question', async (_, header, row) => {
  expect(await read(`${header}\n${row}`)).toMatchObject({
    people: [LAYLA],
    problems: [],
    questions: [],
  });
});

test('the columns say which field they fill, and the admin’s choice wins', async () => {
  const list = 'Name,Email,Mobile,Phone\nLayla,layla@uni.example,51234567,22345678';
  const found = await read(list);
  expect(found.columns.map(({ fills }) => fills.join())).toEqual([
    'name',
    'email',
    'phoneNumber',
    '',
  ]);
  expect(found.notes).toEqual([expect.stringContaining('not from “Phone” (column D)')]);
  expect((await read(list, { phoneNumber: 'D' })).people[0].phoneNumber).toBe('+96522345678');
  expect((await read(list, { phoneNumber: '' })).people[0].phoneNumber).toBeNull();
});

test.each([
  ['Name,University Email,Personal Email\nLayla,l@home.example,layla@uni.example', 'email', 'C'],
  ['Name,Parent Email\nLayla,layla@uni.example', 'email', 'B'],
  ['Name,Email,Notes\nLayla,,layla@uni.example', 'email', 'C'],
  ['Name (Arabic),Name (English),Email\nليلى,Layla,layla@uni.example', 'name', 'B'],
  ['Who are you?,Email\nLayla,layla@uni.example', 'name', 'A'],
  ['Layla,layla@uni.example', 'name', 'A'],
])('%j is a question about the %s, which a choice settles', async (list, field, letter) => {
  expect(await read(list)).toMatchObject({ people: [], questions: [{ field }] });
  expect(await read(list, { [field]: letter })).toMatchObject({
    people: [{ name: 'Layla', email: 'layla@uni.example' }],
    questions: [],
  });
});

test('a list with no header says so', async () => {
  const { questions } = await read('Layla,layla@uni.example');
  expect(questions).toMatchObject([{ reason: { code: 'list_no_header' } }]);
});

test('a stray NUL does not make UTF-16 of a Latin list', async () => {
  const rows = [
    'Layla\0 Hassan,layla@uni.example',
    '"García, José",jose@uni.example',
    'Sean,sean@uni.example',
  ];
  expect(names(await read(['Name,Email', ...rows].join('\n')))).toEqual([
    'Layla Hassan',
    'García, José',
    'Sean',
  ]);
});

test('a quoted cell stays as typed, and a space before its quote is forgiven', async () => {
  const list = 'Email,Name\na@uni.example,"Hassan, ""Lulu"" Layla"\nb@uni.example, "Ali, Omar"';
  expect(names(await read(list))).toEqual(['Hassan, "Lulu" Layla', 'Ali, Omar']);
});

test.each([
  ['49', 96551234567, /could be \+96551234567 or \+4996551234567/],
  ['49', 15123456789, /^\+4915123456789$/],
  ['44', 96551234567, /^\+96551234567$/],
  ['965', 5123456, /is not one whole phone number/],
  ['965', 966501234567, /^\+966501234567$/],
])('in a club of +%s, the number cell %d gives %s', async (callingCode, cell, result) => {
  const file = workbook({
    List: [
      ['Name', 'Email', 'Phone'],
      ['Layla', 'layla@uni.example', cell],
    ],
  });
  const { people, problems } = await read(file, {}, callingCode);
  expect(people[0]?.phoneNumber ?? problems[0].message).toMatch(result);
});

test('every row is imported, reported or named in a note', async () => {
  const rows = [
    'Amal,amal@uni.example',
    'Name,Email',
    'Sum Yee Wong,sum.wong(at)uni.example',
    'Count Basie,',
    'Layla,layla@uni.example',
    'Name,Email',
    'Total,4',
  ];
  expect(await read(rows.join('\n'))).toMatchObject({
    people: [{ row: 5 }],
    problems: [{ row: 1 }, { row: 3 }, { row: 4 }],
    notes: ['Totals and repeated headers were skipped: rows 6, 7.'],
  });
});

test.each([
  ['subscribed_to_emails', 'true', 'false'],
  ['UNSUB_TIME', '', '2027-01-02 10:00:00'],
  ['Status', 'subscribed', 'unsubscribed'],
  ['Marketing opt-out', 'No', 'Yes'],
  ['Subscribe to our newsletter? We do not spam', 'N/A', 'No thanks'],
])('under “%s”, “%s” takes mail and “%s” does not', async (header, yes, no) => {
  const rows = [
    `A,a@uni.example,${yes}`,
    `B,b@uni.example,${no}`,
    `C,c@uni.example,${yes}`,
    `C,c@uni.example,${no}`,
  ];
  const { people } = await read([`Name,Email,${header}`, ...rows].join('\n'));
  expect(people.map(({ optedOut }) => optedOut)).toEqual([false, true, true]);
});

describe('a workbook', () => {
  const listOf = (...people) => [
    ['Name', 'Email'],
    ...people.map((name) => [name, `${name}@uni.example`]),
  ];
  function edited(sheets, part, edit, otherParts = {}) {
    const parts = unzipSync(workbook(sheets, otherParts));
    return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) });
  }
  const SHEET = 'xl/worksheets/sheet1.xml';
  const hideFirst = (sheets) =>
    edited(sheets, 'xl/workbook.xml', (xml) => xml.replace('sheetId', 'state="hidden" sheetId'));

  test('with a filter gives the visible rows, and names the rest', async () => {
    const file = edited({ List: listOf('a', 'b', 'c') }, SHEET, (xml) =>
      xml.replace(/<row r="[24]"/g, '$& hidden="1"'),
    );
    expect(await read(file)).toMatchObject({
      people: [{ name: 'b', row: 3 }],
      notes: ['What is hidden or filtered out was not read: rows 2, 4.'],
    });
  });

  test('whose first sheet is hidden gives the visible one, or is refused if there is none', async () => {
    expect(
      await read(hideFirst({ 'Old &amp; gone': listOf('a'), New: listOf('b') })),
    ).toMatchObject({
      people: [{ name: 'b' }],
      notes: ['The sheet “Old & gone” is hidden, and was not read.'],
    });
    await expect(read(hideFirst({ Old: listOf('a') }))).rejects.toThrow('is hidden');
  });

  test('prefers a visible column to a hidden one', async () => {
    const List = [
      ['Name', 'Email', 'Email'],
      ['a', 'old@uni.example', 'new@uni.example'],
    ];
    const file = edited({ List }, SHEET, (xml) =>
      xml.replace('<sheetData>', '<cols><col min="2" max="2" hidden="true"/></cols>$&'),
    );
    expect((await read(file)).people).toMatchObject([{ email: 'new@uni.example' }]);
  });

  test('gives a link’s address, unless the cell shows one', async () => {
    const List = [
      ['Name', 'Email'],
      ['a', 'Write to me'],
      ['b', 'retyped@uni.example'],
      ['c', 'FORMULA'],
    ];
    const links =
      '<hyperlinks><hyperlink ref="B2" r:id="l1"/><hyperlink ref="B3" r:id="l1"/></hyperlinks>';
    const formula = 't="str"><f>HYPERLINK("mailto:c@uni.example","Write")</f><v>Write</v>';
    const file = edited(
      { List },
      SHEET,
      (xml) =>
        xml
          .replace('</sheetData>', `$&${links}`)
          .replace('t="inlineStr"><is><t>FORMULA</t></is>', formula),
      {
        'xl/worksheets/_rels/sheet1.xml.rels':
          '<Relationships><Relationship Id="l1" Target="mailto:a@uni.example?subject=Hi"/></Relationships>',
      },
    );
    expect((await read(file)).people.map(({ email }) => email)).toEqual([
      'a@uni.example',
      'retyped@uni.example',
      'c@uni.example',
    ]);
  });
});
