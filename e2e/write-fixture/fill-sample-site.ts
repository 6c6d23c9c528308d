import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { archiveOf, entriesOf, samplePicture } from '@foyer-club/server/testing';
import { formOf } from '../support/api';
import type { Site } from '../support/site';
import { addUniversity } from '../support/university';

const DAY = 24 * 60 * 60 * 1000;

const picture = async () => new File([await samplePicture().png().toBuffer()], 'sample.png');

async function addPosts({ call }: Site, author) {
  const add = async (fields) => {
    const form = formOf({ title: 'Sample post', description: 'A sample.', ...fields });
    const { data } = await call(author, 'POST /blogs/create', form);
    await call(author, `PUT /blogs/publish/${data.id}`);
    return data.id;
  };
  return {
    article: await add({ blogType: 'content', content: 'A **sample**: مرحبا 🎟' }),
    pictures: await add({ blogType: 'images', imageSize: 'square', images: await picture() }),
    file: await add({ blogType: 'file', file: new File(['Sample notes'], 'notes.txt') }),
  };
}

const SAMPLE_DATA = {
  perEvent: true,
  settings: { open: { type: 'boolean', label: 'Sample setting' } },
  collections: {
    entries: {
      fields: {
        event: { type: 'event' },
        caption: { type: 'text' },
        photo: { type: 'picture' },
        notes: { type: 'file' },
      },
      read: ['holder', 'admin'],
      create: ['holder'],
      unique: ['owner', 'event'],
      openWhen: 'open',
    },
  },
};

async function addRecord({ call, admin }: Site, holder, eventId: string) {
  await call(admin, 'PUT /platform/modules/sample-team/settings', { values: { open: true } });
  await call(admin, `PUT /events/${eventId}/modules/sample-team`);
  const form = formOf({
    fields: JSON.stringify({ event: eventId, caption: 'Sample caption' }),
    photo: await picture(),
    notes: new File(['Sample notes'], 'notes.txt'),
  });
  await call(holder, 'POST /data/sample-team/entries', form);
}

async function addTeamModule({ call, admin }: Site, visitor) {
  const archive = archiveOf(entriesOf({ name: 'sample-team', manifest: SAMPLE_DATA }));
  const upload = new Blob([archive], { type: 'application/gzip' });
  await call(admin, 'POST /platform/modules/sample-team/versions', upload);
  const failure = { module: 'sample-team', version: '1', outcome: 'failed' };
  await call(visitor, 'POST /platform/reports', { ...failure, message: 'A sample crash.' });
  await call(admin, 'GET /platform/modules/sample-team/crashes');
  return (await call(admin, 'POST /platform/tokens', { module: 'sample-team' })).token;
}

async function addUnfinishedSignIns(site: Site, email: string) {
  await site.call(undefined, 'POST /auth/signUp', {
    name: 'Sample newcomer',
    email: 'newcomer@example.edu',
    password: 'sample password',
    confirmPassword: 'sample password',
    phoneNumber: '5123 4567',
    college: 'College of Computing and Systems',
    major: 'Software Engineering',
  });
  await site.call(undefined, 'POST /auth/forgotPassword', { email });
  await site.waitForMail(email, /password/i);
}

async function linkUniversitySignIn(site: Site, email: string) {
  const provider = await addUniversity(site);
  const { headers } = await fetch(`${site.url}/api/auth/oidc/start`, { redirect: 'manual' });
  const student = provider.enrol({ email, email_verified: true });
  const answer = await provider.visit(headers.get('location')!, student);
  const cookie = headers.getSetCookie()[0].split(';')[0];
  await fetch(answer, { redirect: 'manual', headers: { cookie } });
  provider.close();
}

/** A paid series that the host approves an applicant to, with a file and a guest, and adds another to. */
async function addSeries({ call, admin, addEvent, addTicket }: Site, { host, applicant, added }) {
  const sessions = [7, 14].map((days) => ({
    name: `Sample day ${days}`,
    date: new Date(Date.now() + days * DAY),
  }));
  const series = await addEvent({
    title: 'Sample event in two sessions',
    visibility: 'unlisted',
    guestsPerHolder: 1,
    sessions: JSON.stringify(sessions),
    ticketTypes: JSON.stringify([
      { id: 'chosen', name: 'Sample type', price: 2, quota: 5, needsApproval: true },
    ]),
    questions: JSON.stringify([{ id: 'work', label: 'A sample file', kind: 'file' }]),
  });
  const path = `/events/${series.id}`;
  await call(admin, `PUT ${path}/staff/${host.id}`, { role: 'host' });

  const file = new File(['A sample.'], 'sample.txt');
  const { data: upload } = await call(applicant, `POST ${path}/answer-files`, formOf({ file }));
  await addTicket(applicant, series, {
    ticketTypeId: 'chosen',
    answers: { work: upload },
    guests: [{ name: 'Sample guest' }],
  });
  const { ids } = await call(host, `GET ${path}/applications`);
  await call(host, `POST ${path}/applications/decide`, { ids, decision: 'approve' });

  await call(host, `POST ${path}/people/add`, { list: added.email, ticketTypeId: 'chosen' });
  const [{ id: ticketId }] = (await call(host, `GET ${path}/attendees`)).data;
  for (const { id: sessionId } of series.sessions)
    await call(host, 'POST /tickets/scan', { ticketId, eventId: series.id, sessionId });
}

/** Restarts the site with a mail server that hangs up, so that what is sent next stays queued. */
async function stopMail(site: Site) {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await site.restart(async () => Object.assign(site.env, { SMTP_URL }));
}

/** Puts samples in every table through the API, and gives what fixtures.test.ts needs to find them. */
export async function fillSampleSite(site: Site) {
  const { call, admin } = site;
  const [user, member, scanner, late, waiting] = [
    await site.addAccount('user'),
    await site.addAccount('member'),
    await site.addAccount('scanner'),
    await site.addAccount('user'),
    await site.addAccount('user'),
  ];
  await linkUniversitySignIn(site, member.email);
  await call(admin, 'PUT /club', { name: 'Sample club' });
  await call(admin, 'POST /club/setup/dismiss', undefined, 'sample-key');

  // Just over a day away, so that its reminders fall due while this runs.
  const remindAt = Date.now() + 10_000;
  const date = new Date(remindAt + DAY).toISOString();
  const event = await site.addEvent({
    date,
    capacity: 3,
    price: 1.25,
    coverImage: await picture(),
  });
  await call(admin, `PUT /events/${event.id}/staff/${scanner.id}`, { role: 'door' });
  const [used, undone] = [await site.addTicket(member, event), await site.addTicket(user, event)];
  for (const [scanId, ticket] of Object.entries({ used, undone })) {
    await call(scanner, 'POST /tickets/scan', {
      scanId,
      qrId: ticket.code,
      eventId: event.id,
    });
  }
  await call(scanner, 'POST /tickets/undoScan', { scanId: 'undone' });

  await call(admin, `POST /events/${event.id}/message`, {
    subject: 'Sample',
    message: 'A sample.',
  });
  const { text } = await site.waitForMail(user.email, /^(?!.*ticket).*Sample(?! event)/i);
  const unsubscribeToken = /unsubscribe\?token=([\w.-]+)/.exec(text)![1];
  await call(undefined, 'PUT /mail/subscription', { token: unsubscribeToken, subscribed: false });

  await addSeries(site, { host: member, applicant: user, added: waiting });
  const posts = await addPosts(site, member);
  const moduleToken = await addTeamModule(site, user);
  await addRecord(site, user, event.id);
  await addUnfinishedSignIns(site, scanner.email);
  await call(undefined, 'POST /contact', {
    name: 'Sample visitor',
    email: 'visitor@example.edu',
    subject: 'Sample question',
    message: 'A sample message.',
  });

  await sleep(remindAt - Date.now());
  await stopMail(site);
  await site.addTicket(late, event);
  await call(waiting, `POST /events/${event.id}/waitlist`);

  return {
    note: 'Everything in this fixture is a sample, its passwords, token and secret included.',
    writtenAt: new Date().toISOString(),
    accounts: { admin: { ...admin, role: 'admin' }, user, member, scanner, waiting },
    eventId: event.id,
    tickets: { all: 6, used: 2 },
    codes: { used: used.code, undone: undone.code },
    ticketMailQueuedFor: late.email,
    unsubscribeToken,
    posts,
    moduleToken,
  };
}
