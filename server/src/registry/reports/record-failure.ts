import type { Reader } from '../../core/database/open-database';
import { mailAdmins } from '../../accounts/users/mail-admins';
import type { Site } from '../../core/site';
import { type VersionKey } from '../versions/module-versions';
import { endCanary } from '../releases/canary';
import { changeModule, type Change } from '../releases/change-module';
import { currentRegistry } from '../releases/current-registry';
import { FOYER } from '../releases/signature';
import { markVersion } from '../versions/mark-version';
import { failingVersionMail } from './failing-version-mail';

/** One person's broken browser, or one prankster, alarms nobody. */
const PEOPLE_FOR_ALARM = 3;

interface Failure extends VersionKey {
  userId: string;
  description: string;
}

function failuresOf(db: Reader, { name, version }: VersionKey): Promise<Failure[]> {
  return db
    .selectFrom('moduleFailures')
    .selectAll()
    .where((eb) => eb.and({ name, version }))
    .execute();
}

async function raiseAlarm(change: Change, version: string, failures: Failure[]): Promise<void> {
  const { site, trx, module } = change;
  const { name } = module;
  if (!(await markVersion(trx, { name, version }, 'failing'))) return;

  const wasCanary = module.canary?.version === version;
  if (wasCanary) endCanary(change, 'canary-failed');
  const descriptions = failures.map(({ description }) => description);
  const payload = { name, version, wasCanary, descriptions };
  await mailAdmins(trx, site, failingVersionMail, payload);
}

/** Whether visitors get a version without asking for it. No other can alarm anybody. */
async function isServed(site: Site, { name, version }: VersionKey): Promise<boolean> {
  const module = (await currentRegistry(site)).find((other) => other.name === name);
  return (
    module?.enabled === true &&
    [module.canary, ...module.steps].some((served) => served?.version === version)
  );
}

/** Notes that a version failed for a signed-in person. It never moves the live pointer. */
export async function recordFailure(site: Site, failure: Failure): Promise<void> {
  const isNews = (known: Failure[]): boolean =>
    known.length < PEOPLE_FOR_ALARM && known.every(({ userId }) => userId !== failure.userId);
  // Asked first outside the registry's turn, since a broken release is reported by everybody.
  if (!isNews(await failuresOf(site.db.read, failure)) || !(await isServed(site, failure))) return;

  await changeModule(site, { name: failure.name, by: FOYER }, async (change) => {
    const known = await failuresOf(change.trx, failure);
    if (!isNews(known)) return;
    await change.trx.insertInto('moduleFailures').values(failure).execute();
    if (known.length + 1 === PEOPLE_FOR_ALARM) {
      await raiseAlarm(change, failure.version, [...known, failure]);
    }
  });
}
