import { startMailServer } from '@foyer-club/server/testing';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { logIn } from './support/requests';
import { test } from './support/with-settings';

test('with SMTP down people still register, and their tickets follow', async ({ startWith }) => {
  const port = await freePort();
  const site = await startWith({ SMTP_URL: `smtp://club:p%40ss@127.0.0.1:${port}` });
  const admin = await logIn(site, site.admin);
  const metrics = async () => (await admin('GET /metrics')).body;
  const event = await site.addEvent();
  const people = [await site.addAccount('user'), await site.addAccount('user')];

  for (const person of people) await site.addTicket(person, event);
  await expect.poll(async () => (await admin('GET /mail/failed/all/1')).body.total).toBe(2);
  expect(await metrics()).toContain('foyer_outbox_waiting_mails 2\n');

  const smtp = await startMailServer({ port });
  try {
    const recipients = () => smtp.received.flatMap(({ recipients }) => recipients).sort();
    await expect
      .poll(recipients, { timeout: 60_000 })
      .toEqual(people.map(({ email }) => email).sort());
    await expect.poll(metrics).toContain('foyer_outbox_waiting_mails 0\n');
    expect(site.output().match(/A mail could not be sent.*ECONNREFUSED/g)).toHaveLength(1);
  } finally {
    await smtp.close();
  }
});
