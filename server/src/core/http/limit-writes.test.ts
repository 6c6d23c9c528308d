import { atOnce, countStatuses } from '../../../test/replies';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { DAY } from '../durations';

const t = useTestSite();
const saveOften = async (who) =>
  countStatuses(await atOnce(125, (n) => who.put(`/user/${who.id}`, { name: `Name ${n}` })));

test('one account’s saves are limited, which stops no other write, account or admin', async () => {
  const [student, other] = await t.newAccounts(2);
  expect(await saveOften(student)).toEqual({ 200: 120, 429: 5 });
  expect((await other.put(`/user/${other.id}`, { name: 'Other' })).status).toBe(200);
  expect((await student.delete(`/user/${student.id}/sessions`)).status).toBe(200);
  expect(await saveOften(await t.newAccount('admin'))).toEqual({ 200: 125 });
}, 30_000);

test('a door’s scans are not limited', async () => {
  const scanner = await t.newAccount('scanner');
  const replies = await atOnce(125, () => scanner.post('/tickets/scan', { qrId: 'junk' }));
  expect(countStatuses(replies)[429]).toBeUndefined();
});

test('cancelling and new addresses share a day’s allowance of mail', async () => {
  const event = await addEvent(await t.newAccount('admin'));
  const student = await t.newAccount();
  const cancel = async () => student.delete(`/tickets/${(await getTicket(t, student, event)).id}`);
  for (let round = 0; round < 25; round++) expect((await cancel()).status).toBe(200);

  const { status, headers } = await cancel();
  expect([status, Number(headers['retry-after'])]).toEqual([429, DAY / 1000]);
  const save = (email) => student.put(`/user/${student.id}`, { email });
  expect((await save('new@example.edu')).body.code).toBe('too_much_mail');
  expect((await save(student.email)).status).toBe(200);
}, 30_000);
