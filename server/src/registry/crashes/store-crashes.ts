import { lockName } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import type { Site } from '../../core/site';
import type { CrashRow } from './tables';

/**
 * A module keeps this many crashes that a signed-in person met, and as many others, so that a
 * stranger's flood pushes out none of the first.
 */
export const CRASHES_KEPT = 25;
export const CRASHES_LAST = 30 * DAY;

/** Adds to one module's crashes, and drops those that were seen longest ago. */
export function storeCrashes(site: Site, name: string, crashes: CrashRow[]): Promise<void> {
  return site.db.write(async (trx) => {
    await lockName(trx, site.db, `crashes of ${name}`);
    for (const crash of crashes) {
      const { count, lastAt, signedIn } = crash;
      await trx
        .insertInto('moduleCrashes')
        .values(crash)
        .onConflict((conflict) =>
          conflict.columns(['name', 'id']).doUpdateSet((eb) => ({
            count: eb('moduleCrashes.count', '+', count),
            lastAt,
            ...(signedIn === 1 && { signedIn }),
          })),
        )
        .execute();
    }
    for (const signedIn of [0, 1]) {
      const newest = trx
        .selectFrom('moduleCrashes')
        .select('id')
        .where((eb) => eb.and({ name, signedIn }))
        .orderBy('lastAt', 'desc')
        .limit(CRASHES_KEPT);
      await trx
        .deleteFrom('moduleCrashes')
        .where((eb) => eb.and({ name, signedIn }))
        .where('id', 'not in', newest)
        .execute();
    }
  });
}

export async function forgetCrashes(trx: Transaction, name: string): Promise<void> {
  await trx.deleteFrom('moduleCrashes').where('name', '=', name).execute();
}

export async function pruneCrashes(site: Site): Promise<void> {
  await site.db.write((trx) =>
    trx
      .deleteFrom('moduleCrashes')
      .where('lastAt', '<=', site.now() - CRASHES_LAST)
      .execute(),
  );
}
