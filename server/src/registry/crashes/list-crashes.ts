import { z } from 'zod';
import { onceEach } from '../../core/once-each';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { findVersion, type StoredVersion } from '../versions/module-versions';
import { frameNamer, type Frame } from './stack';
import { CRASHES_LAST } from './store-crashes';

export const moduleCrash = z
  .object({
    id: z.string(),
    version: z.string(),
    message: z.string().describe('From a browser, without what could be about a person.'),
    route: z.string().optional().describe('The declared pattern of the page that was open.'),
    component: z.string().optional().describe('The declared component that was being drawn.'),
    stack: z.array(z.string()).describe('`FILE:LINE:COLUMN` in the module, innermost first.'),
    count: z.int(),
    lastAt: z.iso.datetime(),
  })
  .meta({ id: 'ModuleCrash' });
type ModuleCrash = z.infer<typeof moduleCrash>;

const recentCrashes = (site: Site, name: string) =>
  site.db.read
    .selectFrom('moduleCrashes')
    .where('name', '=', name)
    .where('lastAt', '>', site.now() - CRASHES_LAST);

export const countCrashes = async (site: Site, name: string): Promise<number> =>
  (await recentCrashes(site, name).select('id').execute()).length;

/** The latest first. Stacks are mapped here, so that no stranger's report costs that work. */
export async function listCrashes(site: Site, name: string): Promise<ModuleCrash[]> {
  const rows = await recentCrashes(site, name)
    .selectAll()
    .orderBy('lastAt', 'desc')
    .orderBy('count', 'desc')
    .execute();
  const namerOf = onceEach((version: StoredVersion) => frameNamer(site, version));

  const crashes: ModuleCrash[] = [];
  for (const { id, version, message, route, component, stack, count, lastAt } of rows) {
    const stored = await findVersion(site, { name, version });
    if (!stored) continue;
    crashes.push({
      id,
      version,
      message,
      route: route ?? undefined,
      component: component ?? undefined,
      stack: await Promise.all((JSON.parse(stack) as Frame[]).map(namerOf(stored))),
      count,
      lastAt: toIso(lastAt),
    });
  }
  return crashes;
}
