import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { isPlainPath } from '../../core/storage/plain-path';
import { fileKeyOf, findVersion, idOf, type VersionKey } from '../versions/module-versions';
import { prepareBuild, sendBuiltFile, type Build } from './send-built-file';

/** Every version stays served, since a tab that is open on it may still ask for a chunk. */
export function serveModules(app: App, site: Site): void {
  const builds = new Map<string, Build>();

  async function findBuild({ name, version }: VersionKey): Promise<Build | undefined> {
    const stored =
      isPlainPath(`${name}/${version}`) && (await findVersion(site, { name, version }));
    if (!stored) return undefined;
    const keys = new Map(stored.files.map((file) => [file.path, fileKeyOf(stored, file)]));
    const build = prepareBuild(site.files, keys);
    builds.set(idOf(stored), build);
    return build;
  }

  app.get<{ Params: VersionKey & { '*': string } }>(
    '/modules/:name/:version/*',
    async ({ params }, reply) =>
      sendBuiltFile(reply, builds.get(idOf(params)) ?? (await findBuild(params)), params['*']),
  );
}
