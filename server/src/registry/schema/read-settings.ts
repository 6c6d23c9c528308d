import type { Watchable } from '../../core/live/watchable';
import type { Site } from '../../core/site';
import { refuse as refuseRecords } from '../records/refusals';
import { refuse } from '../refusals';
import { currentRegistry } from '../releases/current-registry';
import { titleOf } from '../releases/module-states';
import { settingValuesOf } from './setting-values';

/** What anybody may read of a module that is switched on. */
export async function readSettings(
  site: Site,
  name: string,
): Promise<{ settings: ReturnType<typeof settingValuesOf> }> {
  const module = (await currentRegistry(site)).find((other) => other.name === name);
  if (!module) throw refuse('module_not_found', { name });
  if (!module.enabled) throw refuseRecords('module_off', { title: titleOf(module) });
  return { settings: settingValuesOf(module) };
}

export const watchSettings: Watchable = (site, { pathname }) => {
  const name = /^\/data\/([\w-]+)$/.exec(pathname)?.[1];
  return name ? (round) => round.once(pathname, () => readSettings(site, name)) : undefined;
};
