import type { App } from '../../core/http/app-type';
import { onceEach } from '../../core/once-each';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { isPlainPath } from '../../core/storage/plain-path';
import { currentRegistry } from '../releases/current-registry';
import {
  fileKeyOf,
  findVersion,
  type StoredVersion,
  type VersionKey,
} from '../versions/module-versions';
import { prepareBuild, sendBuiltFile, type Build } from './send-built-file';

/** Every version stays served, since a tab that is open on it may still ask for a chunk. */
export function serveModules(app: App, site: Site): void {
  const buildOf = onceEach((stored: StoredVersion): Build => {
    const keys = new Map(stored.files.map((file) => [file.path, fileKeyOf(stored, file)]));
    return prepareBuild(site.files, keys);
  });

  async function findBuild({ name, version }: VersionKey): Promise<Build | undefined> {
    const stored =
      isPlainPath(`${name}/${version}`) && (await findVersion(site, { name, version }));
    return stored ? buildOf(stored) : undefined;
  }

  app.get<{ Params: VersionKey & { '*': string } }>(
    '/modules/:name/:version/*',
    async ({ params }, reply) => {
      const build = await findBuild(params);
      return sendBuiltFile(reply, build, params['*']).catch(async (error: unknown) => {
        if (!build || !(error instanceof Refusal)) throw error;
        // Another process may have removed the module, and taken this version anew.
        await currentRegistry(site);
        return sendBuiltFile(reply, await findBuild(params), params['*']);
      });
    },
  );
}
