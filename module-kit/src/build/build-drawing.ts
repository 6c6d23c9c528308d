import { join } from 'node:path';
import { rspack, type Configuration } from '@rspack/core';
import { compile } from './compile.js';
import type { OutputFiles } from './output-files.js';
import { PROVIDED_PACKAGES } from './provided-packages.js';

const DRAWING_FILE = 'drawing.cjs';

/** The sources of a browser's build as one file for Node, with the same class names and addresses. */
async function buildForNode(browser: Configuration, own: Configuration): Promise<OutputFiles> {
  const { output } = await compile(
    {
      ...browser,
      target: ['node20', 'es2022'],
      output: {
        ...browser.output,
        publicPath: '/assets/',
        filename: DRAWING_FILE,
        library: { type: 'commonjs2' },
      },
      module: {
        ...browser.module,
        parser: { ...browser.module?.parser, javascript: { dynamicImportMode: 'eager' } },
      },
      plugins: [],
      ...own,
    },
    () => undefined,
  );
  return new Map([...output].filter(([path]) => path === DRAWING_FILE));
}

/** The shell's half of what the server draws public pages with. */
export function buildShellDrawing(browser: Configuration): Promise<OutputFiles> {
  return buildForNode(browser, {
    entry: './src/drawing/draw-page.tsx',
    plugins: [
      new rspack.NormalModuleReplacementPlugin(
        /\/load-component$/,
        join(browser.context ?? '', 'src/drawing/installed-components.ts'),
      ),
    ],
  });
}

/**
 * A module finds its pictures and fonts beside its own files. A drawn page's markup and inline styles
 * lie at the page's address instead, where a relative `url()` leads nowhere.
 */
export function refuseAssets(output: OutputFiles): void {
  const asset = [...output.keys()].find((path) => !/\.(js|css|txt|map)$/.test(path));
  if (asset) {
    throw new Error(
      `A module that the server draws cannot have a file such as ${asset}. Draw it as inline SVG, or put it in shared.`,
    );
  }
}

/** A built-in module's half: its `components` by their declared paths. */
export function buildModuleDrawing(
  browser: Configuration,
  dir: string,
  components: string[],
): Promise<OutputFiles> {
  const exported = components.map(
    (path) => `export * as ${JSON.stringify(path)} from ${JSON.stringify(join(dir, path))};`,
  );
  return buildForNode(browser, {
    entry: `data:text/javascript;base64,${Buffer.from(exported.join('\n')).toString('base64')}`,
    externals: PROVIDED_PACKAGES,
  });
}
