import { join } from 'node:path';
import { rspack, type RspackPluginFunction } from '@rspack/core';
import { catalogPath, languagesIn, readCatalog } from './read-catalog.js';

/** Writes `locales/CODE.json` for a build that runs in Node, from the catalogs of all `dirs`. */
export function emitCatalogs(dirs: string[]): RspackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('catalogs', (compilation) => {
      for (const code of new Set(dirs.flatMap(languagesIn))) {
        const paths = dirs
          .filter((dir) => languagesIn(dir).includes(code))
          .map((dir) => join(dir, catalogPath(code)));
        compilation.fileDependencies.addAll(paths);
        const json = JSON.stringify(Object.assign({}, ...paths.map(readCatalog)));
        compilation.emitAsset(`locales/${code}.json`, new rspack.sources.RawSource(json));
      }
    });
}
