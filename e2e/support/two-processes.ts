import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMailServer } from '@foyer-club/server/testing';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { createApi } from './api';
import { startRoundRobin } from './round-robin';
import { startServer } from './server-process';
import { createServices } from './services';

export type TwoProcesses = Awaited<ReturnType<typeof startTwoProcesses>>;

/**
 * One site in two processes that share no folder, started together on an empty database. Its own
 * `url` and `call` alternate between them, and `a` and `b` each reach one.
 */
export async function startTwoProcesses() {
  const services = await createServices();
  const smtp = await startMailServer();
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const shared = {
    ...services.env,
    SECRET: 'one secret for both processes',
    PUBLIC_URL: url,
    SMTP_URL: smtp.url,
    MAIL_FROM: 'club@example.edu',
  };
  const ownSettings = async () => ({
    DATA_DIR: await mkdtemp(join(tmpdir(), 'foyer-e2e-')),
    PORT: String(await freePort()),
  });
  const envs = [await ownSettings(), await ownSettings()].map((own) => ({ ...shared, ...own }));

  const startBoth = () => Promise.all(envs.map((env) => startServer(env)));
  const stopBoth = () => Promise.all(servers.map((server) => server.stop('SIGTERM')));
  let servers = await startBoth();
  const output = () => servers.map((server) => server.output()).join('');
  const proxy = await startRoundRobin(
    port,
    envs.map(({ PORT }) => Number(PORT)),
  );

  const [, email, password] = /Email: +(\S+)\s+Password: +(\S+)/.exec(output())!;
  const admin = { email, password };
  const [a, b] = envs.map((env) => {
    const url = `http://127.0.0.1:${env.PORT}`;
    return { url, env, admin, ...createApi(url, admin) };
  });
  const mailsAbout = (subject: RegExp) =>
    smtp.received.map(({ mail }) => mail).filter((mail) => subject.test(mail.subject));

  return {
    url,
    admin,
    ...createApi(url, admin),
    a,
    b,
    output,
    mailsAbout,
    async waitForMail(to: string, subject: RegExp) {
      const find = () => mailsAbout(subject).findLast((mail) => mail.to.text.includes(to));
      await expect.poll(find, `a mail to ${to} about ${subject}`).toBeDefined();
      return find();
    },
    async restart(meanwhile?: () => Promise<unknown>) {
      await stopBoth();
      await meanwhile?.();
      servers = await startBoth();
    },
    async close() {
      proxy.close();
      await stopBoth();
      await Promise.all([smtp.close(), services.close()]);
      for (const { DATA_DIR } of envs) await rm(DATA_DIR, { recursive: true, force: true });
    },
  };
}
