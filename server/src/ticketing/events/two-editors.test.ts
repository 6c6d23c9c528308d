import { agreeing, consequencesOf } from '../../../test/edits';
import { pictureFile, storedUploads } from '../../../test/sample-blogs';
import { addEvent, register } from '../../../test/sample-events';
import { multipart, useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

/** Saves as a form does that opened on `base`. */
const edit = (base, fields) => admin.put(`/events/update/${base.id}`, { ...fields, base });
const read = async ({ id }) => (await admin.get(`/events/${id}`)).body.data;
const sell = async (event, count) =>
  Promise.all((await t.newAccounts(count)).map((account) => register(account, event)));
const question = (label) => ({ label, kind: 'text' });
const labels = async (event) => (await read(event)).questions.map(({ label }) => label);

test('two admins each add a question, and a save that is sent again adds nothing', async () => {
  const event = await addEvent(admin, { questions: JSON.stringify([question('Diet')]) });
  await edit(event, { title: 'Theirs', questions: [...event.questions, question('Team')] });
  const mine = { location: 'Lab 2', questions: [...event.questions, question('Shirt')] };
  await edit(event, mine);
  expect((await edit(event, mine)).body.data).toMatchObject({ title: 'Theirs', location: 'Lab 2' });
  expect(await labels(event)).toEqual(['Diet', 'Team', 'Shirt']);
});

test('questions that are too many together are refused', async () => {
  const event = await addEvent(admin);
  await edit(event, { questions: [...'abcdef'].map(question) });
  expect((await edit(event, { questions: [...'uvwxyz'].map(question) })).body.message).toMatch(
    /do not fit.*at most 10 questions/,
  );
});

test('a clash saves nothing until it is answered, and an answer covers only what was shown', async () => {
  const event = await addEvent(admin);
  await edit(event, { date: '2027-03-02T18:00' });
  const mine = { title: 'Mine', date: '2027-03-03T18:00' };
  const first = await edit(event, mine);
  expect([first.status, first.body.code]).toEqual([409, 'edit_clash']);
  expect(first.body.review.clashes).toMatchObject([
    { label: 'Date and Time', mine: 'March 3, 2027, 6:00 PM', theirs: 'March 2, 2027, 6:00 PM' },
  ]);
  expect((await read(event)).title).toBe(event.title);

  await edit(await read(event), { date: '2027-03-04T18:00' });
  const second = await edit(event, { ...mine, agreed: agreeing(first) });
  expect(second.status).toBe(409);
  const { data } = (await edit(event, { ...mine, agreed: agreeing(second, 'theirs') })).body;
  expect(data).toMatchObject({ title: 'Mine', date: '2027-03-04T15:00:00.000Z' });
});

test('of two covers, the one that is not kept leaves no file', async () => {
  const event = await addEvent(admin);
  const upload = async (agreed = '') =>
    admin.put(
      `/events/update/${event.id}`,
      multipart({ coverImage: await pictureFile(), base: JSON.stringify(event), agreed }),
    );
  const { coverImage } = (await upload()).body.data;
  const files = await storedUploads(t);
  expect((await upload(agreeing(await upload(), 'theirs'))).body.data.coverImage).toBe(coverImage);
  expect(await storedUploads(t)).toEqual(files);
});

test('lowering 10 available to 6 holds 4 back, though 4 sell first and it is sent twice', async () => {
  const event = await addEvent(admin);
  await sell(event, 4);
  await edit(event, { availableTickets: 6 });
  const { data } = (await edit(event, { availableTickets: 6 })).body;
  expect(data).toMatchObject({ heldBack: 4, availableTickets: 2 });
  expect((await t.visitor.get(`/events/${event.id}`)).body.data).not.toHaveProperty('heldBack');
});

test('when too few are left to hold back, the admin is told', async () => {
  const event = await addEvent(admin, { capacity: 4 });
  await sell(event, 3);
  expect(consequencesOf(await edit(event, { availableTickets: 1 }))).toEqual([
    'Seats were taken while you were editing, so 1 can be held back instead of 3.',
  ]);
});
