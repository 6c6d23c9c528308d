import ICAL from 'ical.js';
import { startMailServer } from '../../../test/mail-server';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { MAIL_KINDS } from '../../floors';
import { HOUR, MINUTE } from '../../core/durations';
import { sendDueMail } from '../../core/mail/mail-worker';
import { claimMail } from '../../core/mail/outbox';
import { queueReminders } from './queue-reminders';

const t = useTestSite({ MAIL_FROM: 'Club <club@example.edu>', LOG_LEVEL: 'silent' });
const refusals = {};
let smtp, admin, holder, event;

beforeAll(async () => (smtp = await startMailServer({ refusals })));
afterAll(() => smtp.close());
beforeEach(async () => {
  t.clock.set('2027-02-01T12:00:00Z');
  admin = await t.newAccount('admin');
  holder = await t.newAccount();
});

const send = (site = t.site) =>
  sendDueMail({ ...site, settings: { ...site.settings, SMTP_URL: smtp.url } }, MAIL_KINDS);

/** Sends what is due by SMTP, and gives what the holder has received since the last time. */
async function inbox() {
  await send();
  const mine = smtp.received.splice(0).filter(({ recipients }) => recipients[0] === holder.email);
  return mine.map(({ mail }) => mail);
}

async function attend(fields = {}) {
  event = await addEvent(admin, { date: '2027-02-03T18:00', ...fields });
  const ticket = await getTicket(t, holder, event);
  return { ticket, mail: (await inbox())[0] };
}

const edit = async (changes) =>
  expect((await admin.put(`/events/update/${event.id}`, changes)).status).toBe(200);
const write = (subject = 'Parking', message = 'Use gate 2.') =>
  admin.post(`/events/${event.id}/message`, { subject, message });
const remind = () => queueReminders(t.site).then(inbox);

function readCalendar(text) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  return calendar.getAllSubcomponents('vevent').map((entry) => {
    const { uid, sequence, summary, location, organizer, startDate } = new ICAL.Event(entry);
    const method = calendar.getFirstPropertyValue('method');
    const status = entry.getFirstPropertyValue('status');
    const start = startDate.toString();
    return { method, status, uid, sequence, summary, location, organizer, start };
  });
}

const inviteIn = ({ attachments }) =>
  readCalendar(String(attachments.find((part) => part.contentType === 'text/calendar').content))[0];

describe('calendars', () => {
  test('an awkward venue parses back the same, and its move keeps the UID and raises the SEQUENCE', async () => {
    const location = `Hall A, floor 2; \\ east\n${'قاعة المحاضرات الكبرى 🎓 '.repeat(8)}end`;
    const title = '<b>"Go"</b>\nEND:VEVENT';
    const first = inviteIn((await attend({ location, title })).mail);
    expect(first).toMatchObject({
      method: 'PUBLISH',
      organizer: expect.stringMatching(/^mailto:club@example.edu$/i),
      summary: title,
      location,
      start: '2027-02-03T15:00:00Z',
    });

    await edit({ location: 'Hall B' });
    const [mail, ...others] = await inbox();
    expect(others).toEqual([]);
    expect(mail.subject).toBe('New place: <b>"Go"</b> END:VEVENT');
    expect(mail.text).toContain('now takes place at Hall B, instead of at Hall A');
    const moved = { uid: first.uid, sequence: first.sequence + 1, location: 'Hall B' };
    expect(inviteIn(mail)).toMatchObject(moved);
    const file = await t.visitor.get(`/events/${event.id}/calendar.ics`);
    expect(file.headers['content-type']).toBe('text/calendar; charset=utf-8');
    expect(readCalendar(file.body)).toMatchObject([moved]);
  });

  test('a ticket’s mail is no meeting request, which Outlook would delete once accepted', async () => {
    const { mail } = await attend();
    expect(mail.attachments).toMatchObject([
      { contentType: 'image/png' },
      { contentType: 'text/calendar', contentDisposition: 'attachment' },
    ]);
    expect(String(mail.attachments[1].content)).not.toMatch(/REQUEST|ATTENDEE/);
  });

  test('a new time is told in the club’s zone; a new title, or the same time again, mails nobody', async () => {
    await attend();
    await edit({ title: 'Renamed', date: '2027-02-03T18:00' });
    expect(await inbox()).toEqual([]);

    await edit({ date: '2027-03-01T22:00:00Z' });
    const [mail] = await inbox();
    for (const body of [mail.text, mail.html]) {
      expect(body).toContain('March 2, 2027, 1:00 AM, instead of February 3, 2027, 6:00 PM');
      expect(body).toContain('CTRL');
    }
    expect(inviteIn(mail)).toMatchObject({ start: '2027-03-01T22:00:00Z', sequence: 2 });
  });

  test('cancelling, registering again and the event’s cancellation each overrule the last', async () => {
    const { ticket, mail } = await attend();
    const mails = [mail];
    for (const step of [
      () => holder.delete(`/tickets/${ticket.id}`),
      () => getTicket(t, holder, event),
      () => admin.delete(`/events/delete/${event.id}`),
    ]) {
      await step();
      mails.push(...(await inbox()));
    }
    const { uid } = inviteIn(mail);
    expect(mails.map(inviteIn)).toMatchObject([
      { uid, sequence: 0, method: 'PUBLISH', status: 'CONFIRMED' },
      { uid, sequence: 1, method: 'CANCEL', status: 'CANCELLED' },
      { uid, sequence: 2, method: 'PUBLISH', status: 'CONFIRMED' },
      { uid, sequence: 3, method: 'CANCEL', status: 'CANCELLED' },
    ]);
    expect((await t.visitor.get(`/events/${event.id}/calendar.ics`)).status).toBe(404);
    expect((await t.app.inject('/calendar.ics')).body).not.toContain(uid);
  });

  test('a meeting link is in its holder’s invite, and in neither the file nor the feed', async () => {
    const meetingLink = 'https://meet.example.com/room';
    const { uid, location } = inviteIn((await attend({ eventType: 'online', meetingLink })).mail);
    expect(location).toBe(meetingLink);
    for (const url of ['/calendar.ics', `/api/events/${event.id}/calendar.ics`]) {
      const { body } = await t.app.inject(url);
      expect(readCalendar(body)).toContainEqual(
        expect.objectContaining({ uid, location: 'Online Event' }),
      );
      expect(body.replaceAll('\r\n ', '')).not.toContain(meetingLink);
    }
  });
});

describe('reminders', () => {
  test('two servers that race, and one that restarts, send one reminder a day before', async () => {
    await attend();
    t.clock.set('2027-02-02T14:59:00Z');
    expect(await remind()).toEqual([]);

    t.clock.advance(MINUTE);
    // Two SQLite connections cannot wait for each other on one thread, so there the racers share one.
    const rival = t.site.db.dialect === 'sqlite' ? t : await t.startSecondServer();
    const sites = [t.site, rival.site];
    await Promise.all([...sites, ...sites].map(queueReminders));
    await Promise.all(sites.map(send));
    expect(await inbox()).toMatchObject([{ subject: 'Reminder: Sample workshop' }]);

    t.clock.advance(HOUR);
    await queueReminders((await t.startSecondServer()).site);
    expect(await inbox()).toEqual([]);
  });

  test('the job says when the next is due, so that it need not keep asking', async () => {
    await attend({ date: '2027-02-09T18:00' });
    t.clock.set('2027-02-08T14:59:20Z');
    expect(await queueReminders(t.site)).toBe(40_000);
  });

  test('somebody who registers after it was due gets none', async () => {
    await attend({ date: '2027-02-02T10:00' });
    expect(await remind()).toEqual([]);
  });

  test('it comes again for a later day, but not for a later hour', async () => {
    await attend({ date: '2027-02-02T15:01' });
    t.clock.advance(MINUTE);
    expect(await remind()).toHaveLength(1);

    await edit({ date: '2027-02-02T15:02' });
    t.clock.advance(MINUTE);
    expect(await remind()).toMatchObject([{ subject: 'New time: Sample workshop' }]);

    await edit({ date: '2027-02-05T15:00' });
    expect(await remind()).toMatchObject([{ subject: 'New time: Sample workshop' }]);
    t.clock.set('2027-02-04T12:00:00Z');
    expect(await remind()).toMatchObject([
      { subject: 'Reminder: Sample workshop', html: expect.stringContaining('/unsubscribe?') },
    ]);
  });
});

describe('messages', () => {
  async function receiveLink() {
    await write();
    const [{ headerLines, text }] = await inbox();
    const header = (name) => headerLines.find(({ key }) => key === name).line;
    expect(header('list-unsubscribe-post')).toContain('List-Unsubscribe=One-Click');
    const { pathname, search, searchParams } = new URL(
      /<(.+)>/.exec(header('list-unsubscribe'))[1],
    );
    expect(text).toContain(`/unsubscribe${search}`);
    return { url: pathname + search, token: searchParams.get('token') };
  }

  test('attendees get an admin’s message as text, and can reply to it', async () => {
    await attend();
    expect((await write(' ')).body.errors).toEqual({ subject: 'Subject is required' });
    const { body } = await write('Hi\nBcc: other@example.com', '<b>Gate</b> 2');
    expect(body.recipients).toBe(1);
    const [mail] = await inbox();
    expect(mail.subject).toBe('Hi Bcc: other@example.com');
    expect(mail.replyTo.value[0].address).toBe(admin.email);
    expect(mail.text).toContain('<b>Gate</b> 2');
    expect(mail.html).not.toContain('<b>');
  });

  test('one click stops messages and reminders but not changes, and opening the link stops nothing', async () => {
    await attend({ date: '2027-02-02T15:01' });
    const { url, token } = await receiveLink();
    const state = async () => (await t.visitor.get(`/mail/subscription?token=${token}`)).body;
    expect((await t.app.inject(url)).headers.location).toMatch(`/unsubscribe?token=${token}`);
    expect(await state()).toEqual({ subscribed: true });

    await write('Queued before the click');
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const click = { method: 'POST', url, headers, payload: 'List-Unsubscribe=One-Click' };
    expect((await t.app.inject(click)).statusCode).toBe(200);
    expect((await t.app.inject(click)).statusCode).toBe(200);
    expect(await state()).toEqual({ subscribed: false });
    expect((await write()).body.recipients).toBe(0);
    await edit({ location: 'Hall B' });
    t.clock.advance(MINUTE);
    expect(await remind()).toMatchObject([{ subject: 'New place: Sample workshop' }]);

    await t.visitor.put('/mail/subscription', { token, subscribed: true });
    expect((await write()).body.recipients).toBe(1);
  });

  test('a link that was cut short, or names somebody else, is refused', async () => {
    await attend();
    const { token } = await receiveLink();
    for (const wrong of ['', token.slice(0, -1), token.replace(holder.id, admin.id)]) {
      const reply = await t.visitor.put('/mail/subscription', { token: wrong, subscribed: false });
      expect([reply.status, reply.body.message]).toEqual([400, expect.stringMatching(/link/)]);
    }
  });
});

describe('failed mail', () => {
  const failed = async () => (await admin.get('/mail/failed/all/1')).body.data;

  test('an admin sees why mails failed, and sends one, then all, again', async () => {
    refusals[holder.email] = 550;
    await attend();
    refusals[holder.email] = 452;
    await write();
    await send();
    const mails = await failed();
    expect(mails).toMatchObject([
      { kind: 'attendee-message', retrying: true, cause: expect.stringContaining('452') },
      { kind: 'ticket', retrying: false, recipient: holder.email, attempts: 1 },
    ]);

    delete refusals[holder.email];
    await admin.post(`/mail/failed/${mails[1].id}/resend`);
    expect(await inbox()).toMatchObject([{ subject: 'Your ticket: Sample workshop' }]);
    expect((await admin.post('/mail/failed/resend')).body.message).toMatch(/^1 mail is/);
    expect(await inbox()).toMatchObject([{ subject: 'Parking' }]);
    expect(await failed()).toEqual([]);
    expect((await admin.get('/audit/all/1')).body.data).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          record: `${holder.name} (${holder.email})`,
          changes: ['1 ticket mail'],
        }),
        expect.objectContaining({ changes: ['1 attendee message mail'] }),
      ]),
    );
  });

  test('a mail that is being tried is not sent twice, and one that waits can be discarded', async () => {
    refusals[holder.email] = 452;
    await attend();
    t.clock.advance(MINUTE);
    const { id } = await claimMail(t.site);
    expect((await admin.post(`/mail/failed/${id}/resend`)).status).toBe(404);

    t.clock.advance(2 * MINUTE);
    expect((await admin.delete(`/mail/failed/${id}`)).status).toBe(200);
    expect(await failed()).toEqual([]);
  });
});

describe('mail that is still queued', () => {
  test('a message is sent although its event was deleted straight after', async () => {
    await attend();
    await write('Storm');
    await admin.delete(`/events/delete/${event.id}`);
    expect((await inbox()).map(({ subject }) => subject)).toContain('Storm');
  });

  test('a cancellation is dropped once its holder has registered again', async () => {
    const { ticket } = await attend();
    await holder.delete(`/tickets/${ticket.id}`);
    await getTicket(t, holder, event);
    expect((await inbox()).map((mail) => inviteIn(mail).method)).toEqual(['PUBLISH']);
  });
});

test('whoever is waiting for a seat hears that the event is cancelled', async () => {
  event = await addEvent(admin, { capacity: 1 });
  await getTicket(t, admin, event);
  await holder.post(`/events/${event.id}/waitlist`);
  await admin.delete(`/events/delete/${event.id}`);
  expect(await inbox()).toMatchObject([
    { text: expect.stringContaining('whose waitlist you joined'), attachments: [] },
  ]);
});

describe('sessions', () => {
  const entriesIn = ({ attachments }) =>
    readCalendar(String(attachments.find((part) => part.contentType === 'text/calendar').content));
  let first, sessions;

  beforeEach(async () => {
    first = inviteIn((await attend()).mail);
    await edit({
      sessions: [
        { name: 'Opening', date: '2027-02-03T10:00:00Z' },
        { name: 'Lunch', date: '2027-02-03T13:00:00Z' },
        { name: 'Finals', date: '2027-02-10T10:00:00Z' },
      ],
    });
    ({ sessions } = (await admin.get(`/events/${event.id}`)).body.data);
  });

  test('each has an entry, and one mail moves or cancels just that entry', async () => {
    const [opening, lunch, finals, single] = entriesIn((await inbox())[0]);
    expect(single).toMatchObject({ uid: first.uid, status: 'CANCELLED', method: 'PUBLISH' });

    const moved = { id: sessions[1].id, name: 'Lunch', date: '2027-02-03T14:00:00Z' };
    await edit({ sessions: [sessions[0], moved, sessions[2]] });
    const mails = await inbox();
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toContain('“Lunch” now starts on');
    expect(entriesIn(mails[0])).toMatchObject([
      {
        uid: lunch.uid,
        method: 'REQUEST',
        sequence: lunch.sequence + 1,
        start: '2027-02-03T14:00:00Z',
      },
    ]);

    await edit({ sessions: [{ ...sessions[0], name: 'Welcome' }, moved, sessions[2]] });
    expect(await inbox()).toEqual([]);
    await edit({ sessions: [sessions[0], moved] });
    expect(entriesIn((await inbox())[0])).toMatchObject([{ uid: finals.uid, method: 'CANCEL' }]);

    const feed = readCalendar((await t.app.inject('/calendar.ics')).body);
    expect(feed.filter(({ uid }) => uid.startsWith(event.id))).toMatchObject([
      { uid: opening.uid, status: 'CONFIRMED' },
      { uid: lunch.uid, status: 'CONFIRMED' },
      { uid: finals.uid, status: 'CANCELLED' },
    ]);
  });

  test('each day has one reminder, which lists its sessions', async () => {
    await inbox();
    const remindAt = (time) => (t.clock.set(time), remind());
    const mails = await remindAt('2027-02-02T10:00:00Z');
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toMatch(/“Opening” starts within a day.*Lunch/s);
    expect(await remindAt('2027-02-02T13:30:00Z')).toEqual([]);
    expect(await remindAt('2027-02-09T09:00:00Z')).toEqual([]);
    expect((await remindAt('2027-02-09T10:00:00Z'))[0].text).toContain('“Finals” starts');
  });
});
