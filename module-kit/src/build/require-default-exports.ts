import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { NormalModule, rspack, type RspackPluginFunction } from '@rspack/core';

/** Fails the build for a component that the shell would find nothing to draw in. */
export const requireDefaultExports =
  (dir: string, components: string[]): RspackPluginFunction =>
  (compiler) => {
    compiler.hooks.thisCompilation.tap('foyer', (compilation) => {
      compilation.hooks.seal.tap('foyer', () => {
        for (const module of compilation.modules) {
          if (!(module instanceof NormalModule) || !components.includes(module.rawRequest))
            continue;
          if (!module.resource.startsWith(join(realpathSync(dir), module.rawRequest))) continue;
          // Not a list when they cannot be known, as for CommonJS or a file that does not parse.
          const names = compilation.moduleGraph.getProvidedExports(module);
          if (!Array.isArray(names) || names.includes('default')) continue;
          const error = new rspack.WebpackError('This component has no default export.');
          compilation.errors.push(Object.assign(error, { file: module.rawRequest }));
        }
      });
    });
  };
