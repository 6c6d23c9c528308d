import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { foyer, startRestored } from '../support/backups';
import { createServices } from '../support/services';
import { startSite } from '../support/site';

test('an embedded site moves to PostgreSQL and S3, and back', async () => {
  const path = (name: string) => test.info().outputPath(name);
  const [site, services] = [await startSite(), await createServices()];
  let grown, back;
  try {
    const event = await site.addEvent();
    const holder = await site.addAccount('user');
    const ticket = await site.addTicket(holder, event);
    const { modules } = await site.call(undefined, 'GET /platform/registry');
    const download = async ({ url }, file: string) => {
      const response = await fetch(url + file);
      expect(response.status, file).toBe(200);
      return Buffer.from(await response.arrayBuffer());
    };
    const scan = async ({ call }) =>
      (await call(site.admin, 'POST /tickets/scan', { ticketId: ticket.id, eventId: event.id }))
        .verdict;
    expect((await foyer(['backup', path('embedded.tar.gz')], site.env)).code).toBe(0);

    const SECRET = await readFile(join(site.dataDir, 'secret'), 'utf8');
    const env = { ...services.env, SECRET, DATA_DIR: path('grown') };
    grown = await startRestored(path('embedded.tar.gz'), env, site.admin);
    expect(grown.said).not.toContain('secret');
    expect(
      ['foyer.sqlite', 'uploads', 'modules'].filter((name) => existsSync(join(env.DATA_DIR, name))),
    ).toEqual([]);
    expect(await scan(grown)).toBe('admitted');
    const later = await grown.addEvent();
    expect((await foyer(['backup', path('grown.tar.gz')], env)).code).toBe(0);

    back = await startRestored(path('grown.tar.gz'), { DATA_DIR: path('back') }, site.admin);
    expect(back.said).toContain('Unsubscribe links');
    expect(await scan(back)).toBe('alreadyUsed');
    await download(back, `/uploads/eventsImage/${later.coverImage}`);
    for (const file of [`/uploads/eventsImage/${event.coverImage}`, modules[0].entry]) {
      const original = await download(site, file);
      expect(await download(grown, file)).toEqual(original);
      expect(await download(back, file)).toEqual(original);
    }
  } finally {
    await Promise.all([grown?.stop(), back?.stop(), site.close()]);
    await services.close();
  }
});
