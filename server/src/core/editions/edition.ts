import { inBatches } from '../database/in-batches';
import { SECOND } from '../durations';
import type { Floor } from '../floor-type';
import type { App } from '../http/app-type';
import { onceEach } from '../once-each';
import type { Site } from '../site';

/** A stretch of time in which all that visitors are shown stays true. Compare by identity. */
export interface Edition {
  version: string;
  from: number;
  until: number;
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Asks the database every time. Callers share a check only if it begins after they called. */
    currentEdition(): Promise<Edition>;
  }
}

/** People choose times in whole seconds, so this covers even those that no floor reports. */
const nextWholeSecond = (now: number): number => (Math.floor(now / SECOND) + 1) * SECOND;

export function trackEditions(app: App, site: Site, floors: readonly Floor[]): void {
  let latest: Edition | undefined;

  async function check(): Promise<Edition> {
    // The version is read before the data, so a write in between ends the edition at the next check.
    const version = await site.db.dataVersion();
    const now = site.now();
    if (latest?.version === version && latest.from <= now && now < latest.until) return latest;

    const changes = await Promise.all(
      floors.flatMap((floor) => floor.nextChange?.(site.db.read, now) ?? []),
    );
    latest = { version, from: now, until: Math.min(nextWholeSecond(now), ...changes) };
    return latest;
  }

  const checkTogether = inBatches<void, Edition>(async (_site, callers) => {
    const edition = await check();
    return callers.map(() => edition);
  });
  app.decorate('currentEdition', () => checkTogether(site));
}

/** Gives each edition a value of its own, which goes when the edition does. */
export const perEdition = <Value>(begin: () => Value): ((edition: Edition) => Value) =>
  onceEach(begin);
