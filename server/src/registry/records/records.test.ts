import { addEvent, getTicket } from '../../../test/sample-events';
import { publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();

test('holders ask and vote, and a question takes its votes with it', async () => {
  const admin = await t.newAccount('admin');
  const [sara, omar] = await t.newAccounts(2);
  const event = await addEvent(admin);
  for (const holder of [sara, omar]) await getTicket(t, holder, event);
  const { path, add, patch } = await publishData(admin);

  const first = await add(sara, 'questions', { event: event.id, text: 'First?' });
  const second = await add(omar, 'questions', { event: event.id, text: 'Second?' });
  const vote = { event: event.id, question: second.id };
  await add(sara, 'votes', vote);
  expect((await sara.post(path('votes'), vote)).status).toBe(409);
  expect((await patch(admin, 'questions', first.id, { answered: true })).status).toBe(200);

  const { body } = await sara.get(path(`questions?event=${event.id}&sort=-votes.count`));
  expect(body).toEqual({ data: [second, { ...first, answered: true }], total: 2 });
  expect((await sara.get(path('questions?size=1&sort=text'))).body).toMatchObject({ total: 2 });
  expect((await omar.get(path('votes/counts'))).body.data).toEqual([
    { question: second.id, count: 1 },
  ]);

  await omar.delete(path('questions', second.id));
  expect((await sara.get(path('votes'))).body).toEqual({ data: [], total: 0 });
});
