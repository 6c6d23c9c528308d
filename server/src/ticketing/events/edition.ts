import { inBatches } from '../../core/database/in-batches';
import type { Site } from '../../core/site';
import { findNextChange } from './find-events';

/** A stretch of time in which all that is said of the events stays true. Compare by identity. */
export interface Edition {
  version: string;
  from: number;
  until: number;
}

const latest = new WeakMap<Site, Edition>();

async function checkEdition(site: Site): Promise<Edition> {
  // The version is read before the data, so a write in between ends the edition at the next check.
  const version = await site.db.eventsVersion();
  const now = site.now();
  const known = latest.get(site);
  if (known?.version === version && known.from <= now && now < known.until) return known;

  const edition = { version, from: now, until: await findNextChange(site.db.read, now) };
  latest.set(site, edition);
  return edition;
}

/** Asks the database every time. Callers share a check only if it begins after they called. */
export const currentEdition = inBatches<void, Edition>(async (site, callers) => {
  const edition = await checkEdition(site);
  return callers.map(() => edition);
});
