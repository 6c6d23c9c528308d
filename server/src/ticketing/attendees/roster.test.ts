import { addEvent, getTicket } from '../../../test/sample-events';
import { mailedCode } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { readRoster } from './roster';

const t = useTestSite();

test('a process that has an event in order sees at once what another one changes', async () => {
  const admin = await t.newAccount('admin');
  const event = await addEvent(admin);
  const [badr, sara] = [
    await t.newAccount('user', { name: 'Badr' }),
    await t.newAccount('user', { name: 'Sara' }),
  ];
  const { site: other } = await t.startSecondServer();
  async function seenThere() {
    const [first, second] = await Promise.all(
      [1, 2].map(() => readRoster(other.db.read, event.id)),
    );
    expect(first).toEqual(second);
    return first.inOrder;
  }

  const ticket = await getTicket(t, badr, event);
  expect(await seenThere()).toMatchObject([{ name: 'Badr' }]);
  await getTicket(t, sara, event);
  await sara.put(`/user/${sara.id}`, { name: 'Amal', email: 'amal@example.edu' });
  expect(await seenThere()).toMatchObject([{ name: 'Amal' }, { name: 'Badr' }]);

  await admin.delete(`/tickets/${ticket.id}`);
  await sara.post(`/user/${sara.id}/verifyEmail`, {
    code: await mailedCode(t, 'amal@example.edu'),
  });
  expect(await seenThere()).toMatchObject([{ searchText: 'amal amal@example.edu ' }]);
});
