import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const tokenIn = (mail) => /\/ticket#([\w.-]+)/.exec(mail.text)[1];
const open = (token) => t.app.inject({ method: 'POST', url: '/api/tickets/open', body: { token } });

async function register(fields = {}) {
  const holder = await t.newAccount('user', { name: 'Sara' });
  const event = await addEvent(admin, fields);
  const ticket = await getTicket(t, holder, event);
  const [mail] = await t.deliverMail(holder.email);
  return { holder, event, ticket, mail, token: tokenIn(mail) };
}

test('the mail’s link gives a visitor that ticket, and neither a session nor the account', async () => {
  const { holder, ticket, token } = await register();
  const reply = await open(token);

  expect(reply.json()).toEqual(ticket);
  expect(reply.headers['cache-control']).toBe('no-store');
  expect(reply.headers['set-cookie']).toBeUndefined();
  for (const secret of [holder.id, holder.email]) expect(reply.body).not.toContain(secret);
  expect(token).not.toContain(ticket.code);
});

test('an online event’s mail links to the ticket too, which has the meeting link', async () => {
  const meetingLink = 'https://meet.example.com/room';
  const { mail, token } = await register({ eventType: 'online', meetingLink });
  expect(mail.html).toContain(`/ticket#${token}"`);
  expect((await open(token)).json().eventData.meetingLink).toBe(meetingLink);
});

test('the mail about a change has the same link', async () => {
  const { holder, event, token } = await register();
  await admin.put(`/events/update/${event.id}`, { location: 'Hall B' });
  expect((await t.deliverMail(holder.email)).map(tokenIn)).toEqual([token]);
});

test('a cut link, another ticket’s signature and the door’s code open nothing', async () => {
  const [{ ticket, token }, other] = [await register(), await register()];
  const mixed = token.replace(ticket.id, other.ticket.id);
  for (const wrong of ['', token.slice(0, -1), mixed, ticket.id, ticket.code])
    expect((await open(wrong)).json()).toMatchObject({ code: 'ticket_link_broken' });
});

test.each([
  ['ticket_link_cancelled', ({ ticket }) => `/tickets/${ticket.id}`],
  ['ticket_link_event_deleted', ({ event }) => `/events/delete/${event.id}`],
  ['ticket_link_account_deleted', ({ holder }) => `/user/${holder.id}`],
])('a link says %s', async (code, pathOf) => {
  const made = await register();
  expect((await admin.delete(pathOf(made))).status).toBe(200);
  const reply = await open(made.token);
  expect([reply.statusCode, reply.json().code]).toEqual([404, code]);
});

test('a used ticket says so, and closes with its account though it is still counted', async () => {
  const { holder, ticket, token } = await register();
  await admin.post('/tickets/scan', { qrId: ticket.code });
  expect((await open(token)).json().status).toBe('used');
  await admin.delete(`/user/${holder.id}`);
  expect((await open(token)).json().code).toBe('ticket_link_account_deleted');
});
