import { addEvent, getTicket } from './sample-events';
import type { Account, TestSite } from './test-site';

/** An event at KWD 1.250, and the calls that its doors and its admin make. */
export async function openDoor(t: TestSite, admin: Account, fields: object = {}) {
  const event = await addEvent(admin, { price: 1.25, capacity: 100, ...fields });

  async function succeed(call: ReturnType<Account['get']>) {
    const { status, body } = await call;
    if (status !== 200) throw new Error(`The door's call got ${status}: ${body.message}`);
    return body;
  }

  return {
    event,
    async newTicket(name = 'Sara') {
      const holder = await t.newAccount('user', { name });
      return { ...(await getTicket(t, holder, event)), holder };
    },
    scan: (by: Account, body: object) =>
      succeed(by.post('/tickets/scan', { eventId: event.id, ...body })),
    undo: (by: Account, scanId: string) => succeed(by.post('/tickets/undoScan', { scanId })),
    list: (since?: string) =>
      succeed(admin.get(`/door/${event.id}/list${since ? `?since=${since}` : ''}`)),
    attendance: (sessionId?: string) =>
      succeed(
        admin.get(`/door/${event.id}/attendance${sessionId ? `?sessionId=${sessionId}` : ''}`),
      ),
  };
}
