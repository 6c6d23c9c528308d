import { agreeing, consequencesOf } from '../../../test/edits';
import { register } from '../../../test/sample-events';
import { addTypedEvent } from '../../../test/sample-seats';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const read = async () => (await admin.get('/club')).body.data;
const edit = (base, fields) => admin.put('/club', { ...fields, base });

test('two admins’ colleges, majors, domains and About texts all stand, even saved at once', async () => {
  const club = await read();
  const [first, ...others] = club.colleges;
  const adding = (name, text) => ({
    colleges: [{ ...first, majors: [...first.majors, name] }, ...others, { name, majors: ['Any'] }],
    about: { ...club.about, [text]: name },
    allowedEmailDomains: [`${name}.example`],
  });
  await Promise.all([edit(club, adding('film', 'goal')), edit(club, adding('law', 'vision'))]);

  const { colleges, about, allowedEmailDomains } = await read();
  expect(
    colleges
      .slice(-2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['film', 'law']);
  expect(colleges[0].majors.slice(-2).sort()).toEqual(['film', 'law']);
  expect(about).toEqual({ ...club.about, goal: 'film', vision: 'law' });
  expect(allowedEmailDomains.sort()).toEqual(['film.example', 'law.example']);
  await admin.put('/club', { allowedEmailDomains: [] });
});

test('two texts for one field are a clash, until one is chosen', async () => {
  const club = await read();
  const mission = (text) => ({ about: { ...club.about, mission: text } });
  await edit(club, mission('Theirs'));
  const clash = await edit(club, mission('Mine'));
  expect(clash.body.review.clashes).toMatchObject([
    { label: 'About › Mission', mine: 'Mine', theirs: 'Theirs' },
  ]);
  await edit(club, { ...mission('Mine'), agreed: agreeing(clash) });
  expect((await read()).about.mission).toBe('Mine');
});

test('a new time zone or currency says first what becomes of the coming events', async () => {
  await register(admin, await addTypedEvent(admin, { free: {}, dinner: { price: 1 } }));
  const [club, changes] = [await read(), { timeZone: 'Asia/Tokyo', currency: 'JPY' }];
  const asked = await edit(club, changes);
  expect(consequencesOf(asked)).toEqual([
    expect.stringContaining(
      '1 coming event, with 1 ticket issued: “Sample workshop” will read March 2, 2027, 12:00 AM instead of March 1, 2027, 6:00 PM',
    ),
    expect.stringContaining('The old currency stays on 1 coming event'),
  ]);
  expect(await read()).toEqual(club);
  expect((await edit(club, { ...changes, agreed: agreeing(asked) })).body.data).toMatchObject(
    changes,
  );
});
