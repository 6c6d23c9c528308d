import { brotliDecompressSync } from 'node:zlib';
import { createApi, formOf } from '../../e2e/support/api';
import { startServer } from '../../e2e/support/server-process';
import type { Site } from '../../e2e/support/site';
import { freePort } from '../../scripts/free-port.js';
import { readBytes } from '../support/read-bytes';
import { runWrk } from '../support/wrk';
import { BROWSER_LIST } from './list-request';

async function readFirstEvent(site: Site): Promise<{ id: string; title: string }> {
  return JSON.parse(String(brotliDecompressSync(await readBytes(site.url, BROWSER_LIST)))).data[0];
}

/**
 * While `load` reads the list, renames an event through the site and through a second process in
 * turn. Throws unless each next read has the new name, and gives the number of edits.
 */
export async function checkFreshness(
  site: Site,
  load: { clients: number; seconds: number },
): Promise<number> {
  const PORT = String(await freePort());
  const second = await startServer({ ...site.env, PORT });
  const writers = [site, createApi(`http://localhost:${PORT}`, site.admin)];
  const { id } = await readFirstEvent(site);
  let [edits, isLoaded] = [0, true];
  const reading = runWrk(site.url, [BROWSER_LIST], load).finally(() => (isLoaded = false));

  async function edit(): Promise<void> {
    while (isLoaded) {
      const title = `Sample workshop, edit ${++edits}`;
      await writers[edits % 2].call(site.admin, `PUT /events/update/${id}`, formOf({ title }));
      const shown = (await readFirstEvent(site)).title;
      if (shown !== title) throw new Error(`The list said "${shown}" after "${title}" was saved.`);
    }
  }

  await Promise.all([reading, edit()]).finally(() => second.stop());
  return edits;
}
