import { addEvent, getTicket } from '../../../test/sample-events';
import { askToMove, mailedCode } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { listAttendees } from './list-attendees';

const t = useTestSite();

test('a process’s list shows at once what another one changes', async () => {
  const admin = await t.newAccount('admin');
  const event = await addEvent(admin);
  const [badr, sara] = [
    await t.newAccount('user', { name: 'Badr' }),
    await t.newAccount('user', { name: 'Sara' }),
  ];
  const { site: other } = await t.startSecondServer();
  const seenThere = async (q = '') =>
    (await listAttendees(other, event.id, { filter: 'all', q, page: 1 })).data;

  const ticket = await getTicket(t, badr, event);
  expect(await seenThere()).toMatchObject([{ name: 'Badr' }]);
  await getTicket(t, sara, event);
  await askToMove(t, sara, 'amal@example.edu', { name: 'Amal' });
  expect(await seenThere()).toMatchObject([{ name: 'Amal' }, { name: 'Badr' }]);

  await admin.delete(`/tickets/${ticket.id}`);
  await sara.post(`/user/${sara.id}/verifyEmail`, {
    code: await mailedCode(t, 'amal@example.edu'),
  });
  expect(await seenThere('amal@example.edu')).toMatchObject([{ name: 'Amal' }]);
});
