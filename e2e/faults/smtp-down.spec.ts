import { startMailServer } from '@foyer-club/server/testing';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { signIn } from '../support/test';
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

test('an admin is warned of a wrong password, and stops a mailing', async ({ site, page }) => {
  const smtp = await startMailServer();
  try {
    const SMTP_URL = smtp.url.replace('p%40ss', 'mistyped');
    await site.restart(async () => Object.assign(site.env, { SMTP_URL, MAIL_DAILY_LIMIT: '500' }));
    const event = await site.addEvent();
    await site.addTicket(await site.addAccount('user'), event);
    const message = { subject: 'Wrong room', message: 'Sample' };
    await site.call(site.admin, `POST /events/${event.id}/message`, message);
    await expect
      .poll(async () => (await site.call(site.admin, 'GET /mail/queue')).pause)
      .not.toBeNull();

    await signIn(page, site.admin);
    await page.goto('/admin');
    await expect(page.getByRole('alert')).toContainText('Mail is not going out');
    await page.getByRole('link', { name: 'See the queue' }).click();
    await page.getByRole('button', { name: 'Stop Message to attendees: Wrong room' }).click();
    await page.getByRole('button', { name: 'Yes, Stop' }).click();
    await expect(page.getByText('1 mail will not be sent')).toBeVisible();
  } finally {
    await smtp.close();
  }
});
