import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { foyer, startRestored } from './support/backups';
import { waitForFirstSnapshot } from './support/first-snapshot';
import { FOYER_BIN } from './support/server-process';
import { startSite } from './support/site';

/** More than can be sold during one backup. */
const SEATS = 100_000;

/** Kills a restore as soon as it says that it has begun to load. */
async function killRestore(file: string, env: Record<string, string>) {
  const child = spawn(process.execPath, [FOYER_BIN, 'restore', file], {
    env,
    cwd: test.info().outputPath(),
  });
  child.stderr.on('data', (chunk) => String(chunk).includes('Restoring') && child.kill('SIGKILL'));
  const [, signal] = await once(child, 'exit');
  expect(signal).toBe('SIGKILL');
}

test('a site is backed up under load, and restored whole after a killed attempt', async () => {
  const file = test.info().outputPath('club.tar.gz');
  const target = { DATA_DIR: test.info().outputPath('restored') };
  const site = await startSite();
  let restored;
  try {
    const event = await site.addEvent({ capacity: SEATS });
    // Enough to keep a restore busy for far longer than a signal takes to arrive.
    const folder = join(site.dataDir, 'uploads/blogFiles');
    await mkdir(folder);
    for (let index = 0; index < 8; index++)
      await writeFile(join(folder, `sample${index}`), randomBytes(2 ** 20));

    const holder = await site.addAccount('user');
    await site.addTicket(holder, event);
    const walkIn = (name: string) =>
      site.call(site.admin, `POST /events/${event.id}/walkIns`, { name });

    let [isBackingUp, sold] = [true, 1];
    const load = (async () => {
      for (; isBackingUp; sold++) await walkIn(`Sample guest ${sold}`);
    })();
    const backup = await foyer(['backup', file], site.env).finally(() => (isBackingUp = false));
    await load;
    expect(backup).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Backed up \S+ rows/) });
    expect(backup.stderr).toContain('Writing the backup');
    await waitForFirstSnapshot(site.dataDir);

    const refused = await foyer(['restore', file], site.env);
    expect(refused.code).toBe(1);
    expect(refused.stderr).toMatch(
      /^foyer: The site in .* already has data \(2 accounts, 1 event, /m,
    );

    await killRestore(file, target);
    const early = await foyer(['start'], { ...target, PORT: '0' });
    expect(early).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^foyer: A restore .* not finished.*\n$/),
    });

    restored = await startRestored(file, target, site.admin);
    const { count } = await restored.call(site.admin, 'GET /tickets/count/all');
    const { data } = await restored.call(undefined, `GET /events/${event.id}`);
    expect(count).toBeGreaterThan(1);
    expect(count).toBeLessThanOrEqual(sold);
    // The seats and the tickets are in two tables, which agree only if both are of one moment.
    expect(data.availableTickets).toBe(SEATS - count);
    const { modules } = await restored.call(undefined, 'GET /platform/registry');
    expect((await fetch(restored.url + modules[0].entry)).status).toBe(200);
    const ticket = await restored.call(
      holder,
      `GET /tickets/checkTicketStatus/${holder.id}/${event.id}`,
    );
    expect(ticket.isPurchased).toBe(true);
  } finally {
    await restored?.stop();
    await site.close();
  }
});

test('commands that open a new site at once do not race on its migrations', async () => {
  const env = { DATA_DIR: test.info().outputPath('data') };
  const runs = await Promise.all(
    ['a', 'b', 'c'].map((name) => foyer(['admin', `${name}@example.edu`], env)),
  );
  expect(runs).toMatchObject(Array(3).fill({ code: 0, stderr: '' }));
});
