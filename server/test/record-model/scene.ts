import type { Role } from '@foyer-club/shared/rules';
import { addEvent, getTicket } from '../sample-events';
import { newStaff } from '../sample-staff';
import type { Account, Caller, TestSite } from '../test-site';

export const EVENTS = ['listed', 'unlisted', 'draft', 'other'] as const;
export type EventName = (typeof EVENTS)[number];

/** Somebody who calls, and the plain facts about them that the model goes by. */
export interface Reader {
  label: string;
  caller: Caller;
  id?: string;
  name?: string;
  role?: Role;
  holder?: EventName[];
  attendee?: EventName[];
  host?: EventName[];
  door?: EventName[];
}

export type Scene = Awaited<ReturnType<typeof setScene>>;

/** Four events and every kind of reader, shared by all runs. */
export async function setScene(t: TestSite) {
  const admin = await t.newAccount('admin');
  const events = {
    listed: await addEvent(admin),
    unlisted: await addEvent(admin, { visibility: 'unlisted' }),
    draft: await addEvent(admin, { visibility: 'draft' }),
    other: await addEvent(admin),
  };
  const succeed = async (call) => expect((await call).status).toBe(200);
  const scan = (ticket, event, scanId: string) =>
    succeed(admin.post('/tickets/scan', { qrId: ticket.code, eventId: event.id, scanId }));

  const readers: Reader[] = [{ label: 'visitor', caller: t.visitor }];
  async function add(label: string, account: Account, facts: Partial<Reader> = {}) {
    for (const name of facts.holder ?? []) {
      const ticket = await getTicket(t, account, events[name]);
      if (facts.attendee?.includes(name)) await scan(ticket, events[name], `scan-${ticket.id}`);
    }
    const { id, name, role } = account;
    readers.push({ label, caller: account, id, name, role, ...facts });
    return readers.at(-1)!;
  }

  await add('admin', admin);
  await add('scanner', await t.newAccount('scanner'));
  await add('member', await t.newAccount('member'), { holder: ['other'] });
  await add('attendee', await t.newAccount(), {
    holder: ['listed', 'other'],
    attendee: ['listed'],
  });
  await add('guest of honour', await t.newAccount(), {
    holder: ['unlisted'],
    attendee: ['unlisted'],
  });
  await add('host', await newStaff(t, 'host', events.listed), { host: ['listed'] });
  await add('planner', await newStaff(t, 'host', events.draft, events.unlisted), {
    host: ['draft', 'unlisted'],
  });
  await add('door staff', await newStaff(t, 'door', events.unlisted, events.draft), {
    door: ['unlisted', 'draft'],
  });

  const [undone, cancelled] = await t.newAccounts(2);
  await scan(await getTicket(t, undone, events.listed), events.listed, 'scan-that-is-undone');
  await succeed(admin.post('/tickets/undoScan', { scanId: 'scan-that-is-undone' }));
  (await add('check-in undone', undone)).holder = ['listed'];
  await succeed(cancelled.delete(`/tickets/${(await getTicket(t, cancelled, events.listed)).id}`));
  await add('ticket cancelled', cancelled);

  const nameOf = (id: unknown) => EVENTS.find((name) => events[name].id === id);
  return { t, admin, events, nameOf, readers };
}
