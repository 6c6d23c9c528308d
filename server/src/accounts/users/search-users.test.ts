import fc from 'fast-check';
import { holdsEveryWord } from '../../../test/recount';
import { useTestSite } from '../../../test/test-site';
import { COMMAND_LINE } from '../../core/journal/named';
import { PERSONAL_DATA } from '../../floors';
import { createUser } from './create-user';
import { deleteUser } from './delete-user';
import { saveUser } from './save-user';
import { countUsers, listUsers } from './search-users';

const t = useTestSite();
// LIKE's own marks are among them.
const PARTS = [
  'Sara',
  'أَحمد',
  'Zoë',
  'O’Neil-Abdulrahman',
  '"AND"',
  '10%_!',
  'a*(b)^',
  '🎟'.repeat(9),
  '李小龙',
  'NEAR\x01\tby',
];
let users = [];

beforeAll(async () => {
  await t.site.db.write(async (trx) => {
    for (let n = 0; n < 340; n++) {
      t.clock.advance(n % 2);
      const name = `${PARTS[n % 10]} ${PARTS[n % 7]}`;
      const user = await createUser(trx, t.site, {
        name,
        email: `p${n}@example.edu`,
        role: 'user',
      });
      users.push(n % 9 ? user : await saveUser(trx, { ...user, name: `Renamed ${PARTS[n % 4]}` }));
    }
  });
  for (const { id } of users.splice(20, 5))
    await deleteUser(t.site, id, { by: COMMAND_LINE, personalData: PERSONAL_DATA });
  users = users.sort((a, b) => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1));
});

const piece = fc
  .tuple(fc.constantFrom(...PARTS, 'p12@example.edu', 'renamed', 'nobody'), fc.nat(4), fc.nat(11))
  .map(([text, start, length]) => [...text].slice(start, start + length + 1).join(''));

test('any search finds just the accounts that hold its words, be they few or many', async () => {
  const words = fc.array(piece, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(words, fc.constantFrom(1, 1, 2, 55), async (typed, page) => {
    const q = typed.join(' ');
    const found = users.filter(({ name, email }) => holdsEveryWord(`${name} ${email}`, q));
    expect(await countUsers(t.site, q)).toEqual({ count: found.length });
    expect(await listUsers(t.site, page, q)).toEqual(found.slice((page - 1) * 6, page * 6));
  });
  await fc.assert(property, { seed: 2027, numRuns: 300, examples: [[['example', 'p1'], 2]] });
}, 30_000);

test.each([
  ['a word that two others would spell', 'abdulrahmansara'],
  ['a long word with a wrong last letter', 'abdulrahmax'],
  ['a long word with a letter left out', 'neil-abdlrahman'],
  ['a control character where a space is', 'sara\x01sara'],
  ['one ending of a word after another', 'sara\x01ara'],
])('%s finds nobody', async (_kind, q) => {
  expect(await countUsers(t.site, q)).toEqual({ count: 0 });
});

test('the pages hold everybody once', async () => {
  const pages = [];
  for (let page = 1; page <= 57; page++) pages.push(await listUsers(t.site, page));
  expect(pages.map(({ length }) => length)).toEqual([...Array(55).fill(6), 5, 0]);
  expect(pages.flat()).toEqual(users);
});
