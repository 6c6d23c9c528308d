import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  buildModuleDrawing,
  chunkNameOf,
  compile,
  componentsOf,
  shellConfig,
  type OutputFiles,
} from '@foyer-club/module-kit/internal';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { rspack } from '@rspack/core';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

export interface OneBundle {
  output: OutputFiles;
  entryFiles: string[];
  /** The files of each component of the module that has the public pages. */
  pageFiles: Record<string, string[]>;
  /** That module's build for the server, with the bundle's class names. */
  drawing: OutputFiles;
}

const chunkOf = (module: string, component: string): string =>
  `${module}-${chunkNameOf(component)}`;

/** The source that takes the place of the shell's `load-component.ts`. */
function directImports(modules: ModuleManifest[]): string {
  const imports = modules.flatMap((module) =>
    componentsOf(module).map((path) => {
      const file = JSON.stringify(join(CHECKOUT, module.name, path));
      const chunk = `/* webpackChunkName: "${chunkOf(module.name, path)}" */`;
      return `'${module.name}${path}': () => import(${chunk} ${file})`;
    }),
  );
  return `const imports = { ${imports.join(',\n')} };
    export const loadComponent = async ({ name }, path) => (await imports[name + path]()).default;`;
}

/**
 * Builds the shell and `modules` as one code-split application: the shell's own configuration,
 * less the federation. `chunkFolder` is where its lazy files are served, seen from `/assets/`.
 */
export async function buildOneBundle(
  modules: ModuleManifest[],
  owner: ModuleManifest,
  { workDir, chunkFolder }: { workDir: string; chunkFolder: string },
): Promise<OneBundle> {
  const loader = join(workDir, 'direct-imports.js');
  await writeFile(loader, directImports(modules));

  const pages = componentsOf({ ...owner, slots: [] });
  const shell = shellConfig(join(CHECKOUT, 'shell'));
  const { output, findings } = await compile(
    {
      ...shell,
      output: {
        ...shell.output,
        chunkFilename: `${chunkFolder}${shell.output!.chunkFilename}`,
        cssChunkFilename: `${chunkFolder}${shell.output!.cssChunkFilename}`,
      },
      // The shell's rule, one file for all that is lazy, would put every module in the page's script.
      optimization: { ...shell.optimization, splitChunks: undefined },
      plugins: [
        ...shell.plugins!.filter((plugin) => !/Federation/.test(plugin!.constructor.name)),
        new rspack.NormalModuleReplacementPlugin(/\/load-component$/, loader),
      ],
    },
    ({ entrypoints, namedChunkGroups }) => ({
      entryFiles: [...entrypoints.get('shell')!.getFiles()],
      pageFiles: Object.fromEntries(
        pages.map((path) => [
          path,
          [...namedChunkGroups.get(chunkOf(owner.name, path))!.getFiles()],
        ]),
      ),
    }),
  );
  if ([...output.values()].some((content) => content.includes('__FEDERATION__'))) {
    throw new Error('The one bundle holds the federation runtime.');
  }
  const drawing = await buildModuleDrawing(shell, join(CHECKOUT, owner.name), pages);
  return { output, drawing, ...findings };
}
