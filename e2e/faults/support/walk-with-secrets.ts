import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startMailServer } from '@foyer-club/server/testing';
import { expect } from '@playwright/test';
import type { Site } from '../../support/site';
import { logIn, logLinesOf, registration, senderOf } from './requests';

const SETTINGS = {
  LOG_LEVEL: 'debug',
  SECRET: 'sample-signing-secret',
  METRICS_TOKEN: 'sample-metrics-token',
};
const [PASSWORD, NEW_PASSWORD, WRONG_PASSWORD] = ['sample-first', 'sample-second', 'sample-wrong'];
const email = 'sara@example.edu';

/** Does everything that involves a secret, and gives each secret that it met. */
async function walk(site: Site, received) {
  const secrets = [PASSWORD, NEW_PASSWORD, WRONG_PASSWORD];
  const keep = (secret: string) => (secrets.push(secret), secret);
  const visitor = senderOf(site);
  const open = (path: string, method = 'GET') =>
    fetch(site.url + path, { method }).then(({ status }) => status);
  async function succeed(sending: ReturnType<typeof visitor>) {
    const { status, body, headers } = await sending;
    expect(status, body.message).toBeLessThan(300);
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    for (const cookie of cookies) if (/=.{16}/.test(cookie)) keep(cookie.split('=')[1]);
    if (body.accessToken) keep(body.accessToken);
    return { body, cookie: cookies.join('; ') };
  }
  async function mailed(pattern: RegExp) {
    const find = () => received.map(({ mail }) => pattern.exec(mail.text)?.[1]).find(Boolean);
    await expect.poll(find, `a mail with ${pattern}`).toBeDefined();
    return keep(find());
  }

  const person = { name: 'Sara Sample', email, phoneNumber: '5123 4567' };
  const studies = { college: 'College of Computing and Systems', major: 'Software Engineering' };
  const passwords = { password: PASSWORD, confirmPassword: PASSWORD };
  const signUp = await succeed(
    visitor('POST /auth/signUp', { ...person, ...studies, ...passwords }),
  );
  const code = await mailed(/^(\d{6})$/m);
  await succeed(visitor('POST /auth/verifyCode', { email, code }, { cookie: signUp.cookie }));
  expect(
    (await visitor('POST /auth/logIn', { email, password: WRONG_PASSWORD })).status,
  ).toBeGreaterThan(399);

  await succeed(visitor('POST /auth/forgotPassword', { email }));
  const reset = await mailed(/reset-password\?token=(\S+)/);
  expect(await open(`/logIn/reset-password?token=${reset}`)).toBe(200);
  await succeed(visitor('POST /auth/resetPassword', { token: reset, password: NEW_PASSWORD }));
  const { cookie } = await succeed(visitor('POST /auth/logIn', { email, password: NEW_PASSWORD }));
  const { accessToken } = (await succeed(visitor('POST /auth/refresh', {}, { cookie }))).body;

  const admin = await logIn(site, site.admin);
  keep(admin.token);
  const event = await site.addEvent();
  const sara = senderOf(site, accessToken);
  const ticket = (await succeed(sara('POST /tickets/createTicket', registration(event)))).body.data;
  expect(await open(`/uploads/qrcodes/${keep(ticket.qrCode)}`)).toBe(200);
  await succeed(admin('POST /tickets/scan', { qrId: keep(ticket.code) }));

  await succeed(
    admin(`POST /events/${event.id}/message`, { subject: 'Hello', message: 'Sample.' }),
  );
  const unsubscribe = await mailed(/unsubscribe\?token=(\S+)/);
  await succeed(visitor(`GET /mail/subscription?token=${unsubscribe}`));
  expect(await open(`/mail/unsubscribe?token=${unsubscribe}`, 'POST')).toBe(200);

  const [{ name, version }] = (await visitor('GET /platform/registry')).body.modules;
  const team = senderOf(
    site,
    keep((await succeed(admin('POST /platform/tokens', { module: name }))).body.token),
  );
  const { previewUrl } = (
    await succeed(team(`POST /platform/modules/${name}/preview`, { version }))
  ).body;
  const preview = keep(new URL(previewUrl).searchParams.get('preview'));
  expect(await open(`/?preview=${preview}`)).toBe(200);
  await succeed(visitor('POST /platform/preview', { token: preview }));
  await succeed(senderOf(site, SETTINGS.METRICS_TOKEN)('GET /metrics'));

  expect(await open(`/api/nothing?token=${reset}`)).toBe(404);
  expect(await open(`/%E0%A4%A?token=${reset}`)).toBe(400);
  const malformed = `GET /?token=${reset} HTTP/1.1\r\ncookie: ${cookie}\r\nnot a header\r\n\r\n`;
  expect(await text(connect(Number(site.env.PORT), '127.0.0.1').end(malformed))).toContain(' 400 ');
  return secrets;
}

export async function expectNoSecretsInLog(
  startWith: (settings: Record<string, string>) => Promise<Site>,
  database?: { url: string; password: string },
) {
  const smtp = await startMailServer();
  try {
    const DATABASE_URL = database?.url ?? '';
    const site = await startWith({ ...SETTINGS, SMTP_URL: smtp.url, DATABASE_URL });
    const secrets = await walk(site, smtp.received);
    const { headers } = await senderOf(site)('GET /health');
    await site.server().stop('SIGTERM');

    expect(logLinesOf(site)).toContainEqual(
      expect.objectContaining({
        reqId: headers.get('x-request-id'),
        req: expect.objectContaining({ method: 'GET', path: '/api/health' }),
      }),
    );
    // The first admin's password is printed once, on purpose, before anything is served.
    const output = site.output().replace(`Password: ${site.admin.password}`, '');
    const smtpPassword = new URL(smtp.url).password;
    secrets.push(SETTINGS.SECRET, SETTINGS.METRICS_TOKEN, site.admin.password);
    secrets.push(
      smtpPassword,
      decodeURIComponent(smtpPassword),
      ...(database ? [database.password] : []),
    );
    // Six digits can turn up by chance inside a time or an id.
    const isShown = (secret: string) =>
      /^\d+$/.test(secret)
        ? new RegExp(`(?<![\\w.])${secret}\\b`).test(output)
        : output.includes(secret);
    expect(secrets.filter(isShown)).toEqual([]);
  } finally {
    await smtp.close();
  }
}
