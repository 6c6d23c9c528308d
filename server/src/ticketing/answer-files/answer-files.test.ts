import { buffer } from 'node:stream/consumers';
import { addEvent } from '../../../test/sample-events';
import { ASKS_FOR_FILE, uploadAnswer } from '../../../test/sample-answer-files';
import { useTestSite, type Account } from '../../../test/test-site';
import { DAY } from '../../core/durations';
import { answerFileKey, sweepAnswerFiles } from './kept-files';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const send = (person, { id }, cv) =>
  person.post('/tickets/createTicket', {
    ticketData: { eventData: { eventId: id }, answers: { cv } },
  });
const contentOf = async ({ id }) => {
  const file = await t.site.files.get(answerFileKey(id));
  return file && String(await buffer(file.body));
};
const inDays = (days) => ({ ...t.site, now: () => t.site.now() + days * DAY });

async function uploaded(fields = {}) {
  const event = await addEvent(admin, { ...ASKS_FOR_FILE, ...fields });
  const person = await t.newAccount('user');
  const file = (await uploadAnswer(person, event, '<script>', 'cv.html')).body.data;
  return { event, person, file };
}

test('a file comes back only as a download, and is in its sender’s data', async () => {
  const { event, person, file } = await uploaded();
  expect((await send(person, event, file)).status).toBe(201);

  expect((await admin.get(`/answer-files/${file.id}`)).headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment; filename=cv.html',
    'cache-control': 'no-store',
  });
  expect((await person.get(`/user/${person.id}/data`)).body.answerFiles).toMatchObject([
    { event: event.title, name: 'cv.html', bytes: 8 },
  ]);
});

test('an answer can name only one’s own file for that event, under its own name', async () => {
  const { event, person, file } = await uploaded();
  const other = await uploaded();
  for (const refused of [
    await send(other.person, event, file),
    await send(person, other.event, file),
    await send(person, event, { ...file, name: 'cv.pdf' }),
  ]) {
    expect(refused.body.errors).toEqual({ 'answers.cv': 'Please upload the file again' });
  }
});

test('an upload is refused when it is empty, too large or not asked for', async () => {
  const { event, person } = await uploaded();
  const codeOf = async (to, content) => (await uploadAnswer(person, to, content)).body.code;
  expect(await codeOf(event, '')).toBe('answer_file_empty');
  expect(await codeOf(event, 'x'.repeat(10 * 2 ** 20 + 1))).toBe('answer_file_too_large');
  expect(await codeOf(await addEvent(admin), 'x')).toBe('answer_file_not_asked');
});

test('uploads that arrive together cannot pass an account’s bound', async () => {
  const { event, person, file } = await uploaded();
  const size = 100 * 2 ** 20 - 1;
  await t.site.db.write((trx) =>
    trx.updateTable('answerFiles').set({ size }).where('id', '=', file.id).execute(),
  );
  const replies = await Promise.all([1, 2].map(() => uploadAnswer(person, event, 'x')));
  expect(replies.map(({ body }) => body.code).sort()).toEqual([
    'answer_files_too_large',
    undefined,
  ]);
});

test('the sweep keeps the files of tickets, places and applications, and takes the rest', async () => {
  const [held, cancelled, unsent, waiting] = await Promise.all([1, 2, 3, 4].map(() => uploaded()));
  const applied = await uploaded({
    ticketTypes: JSON.stringify([{ id: 'picked', name: 'Picked', price: 0, needsApproval: true }]),
  });
  await send(held.person, held.event, held.file);
  const { body } = await send(cancelled.person, cancelled.event, cancelled.file);
  await cancelled.person.delete(`/tickets/${body.data.id}`);
  await admin.put(`/events/update/${waiting.event.id}`, { availableTickets: 0 });
  await waiting.person.post(`/events/${waiting.event.id}/waitlist`, {
    answers: { cv: waiting.file },
  });
  await applied.person.post('/tickets/createTicket', {
    ticketData: {
      eventData: { eventId: applied.event.id },
      ticketTypeId: applied.event.ticketTypes[0].id,
      answers: { cv: applied.file },
    },
  });

  await sweepAnswerFiles(inDays(1));
  expect(await contentOf(unsent.file)).toBe('<script>');
  await sweepAnswerFiles(inDays(3));
  const left = [held, waiting, applied, cancelled, unsent].map(({ file }) => contentOf(file));
  expect((await Promise.all(left)).map(Boolean)).toEqual([true, true, true, false, false]);
});

test('a file goes with its sender’s account', async () => {
  const { event, person, file } = await uploaded();
  await send(person, event, file);
  expect((await admin.delete(`/user/${person.id}`)).status).toBe(200);
  expect(await contentOf(file)).toBeUndefined();
});
