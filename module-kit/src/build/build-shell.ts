import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { Configuration, OptimizationSplitChunksCacheGroup } from '@rspack/core';
import { baseConfig } from './base-config.js';
import { buildShellDrawing } from './build-drawing.js';
import { compile } from './compile.js';
import { findProvided } from './inspect-shell.js';
import { replaceFolder, withCompressedCopies } from './output-files.js';
import { EAGER_PACKAGES, LAZY_PACKAGES, PROVIDED_PACKAGES } from './provided-packages.js';

/** A chunk for what only the pages of optional modules ask for. */
const apart = (name: string, test: RegExp): OptimizationSplitChunksCacheGroup => ({
  name,
  test,
  chunks: 'async',
  enforce: true,
  priority: 1,
});

export function shellConfig(dir: string): Configuration {
  const base = baseConfig({ dir, name: 'shell' });
  const { resolve } = createRequire(join(dir, 'package.json'));
  return {
    ...base,
    entry: { shell: './src/main.tsx' },
    output: { ...base.output, publicPath: '/assets/', uniqueName: 'foyer_shell' },
    // The plugin asks for its runtime's CommonJS files, from which nothing unused can be dropped.
    resolve: { ...base.resolve, extensionAlias: { '.cjs': ['.js', '.cjs'] } },
    optimization: {
      ...base.optimization,
      // Whoever needs any of the rest soon needs most of it, so it is one script and one style sheet.
      splitChunks: {
        cacheGroups: {
          rest: { name: 'rest', test: /\.(m?js|tsx?|css)$/, chunks: 'async', enforce: true },
          data: apart('data', /[\\/]shared[\\/]src[\\/]data[\\/]/),
          qr: apart('qr', /[\\/]node_modules[\\/](qrcode|dijkstrajs)[\\/]/),
        },
      },
    },
    plugins: [
      // No remotes here: the shell learns of them from the registry, at run time.
      new ModuleFederationPlugin({
        name: 'foyer_shell',
        // The default strategy loads every remote at start, to compare their versions.
        shareStrategy: 'loaded-first',
        shared: Object.fromEntries(
          PROVIDED_PACKAGES.map((name) => [
            name,
            {
              singleton: true,
              eager: EAGER_PACKAGES.includes(name),
              // By its name alone, a package is provided only if the shell imports it too.
              ...(LAZY_PACKAGES.includes(name) && { import: resolve(name) }),
              version: '1.0.0',
              requiredVersion: false,
            },
          ]),
        ),
        dts: false,
        manifest: false,
        experiments: { optimization: { disableSnapshot: true, target: 'web' } },
      }),
    ],
  };
}

/** A build of its own: its address never changes, and it takes no part in the federation. */
function serviceWorkerConfig(dir: string): Configuration {
  return {
    ...baseConfig({ dir, name: 'shell' }),
    target: ['webworker', 'es2022'],
    entry: './service-worker/src/service-worker.ts',
    output: { filename: 'service-worker.js' },
  };
}

/** What a drawn page runs before it is painted. The server writes it into the page. */
function earlyScriptConfig(dir: string): Configuration {
  return {
    ...baseConfig({ dir, name: 'shell' }),
    entry: './src/opening/early-script.ts',
    output: { filename: 'early-script.js' },
  };
}

/** Builds the shell into `dist/assets/`, with a `manifest.json` from which the server writes the page. */
export async function buildShell(dir: string): Promise<void> {
  const { output, findings } = await compile(shellConfig(dir), (compilation) => ({
    entryFiles: compilation.entrypoints.get('shell')?.getFiles() ?? [],
    provides: findProvided(compilation),
  }));
  const assets = await withCompressedCopies(output);
  const files = new Map([...assets].map(([path, content]) => [`assets/${path}`, content]));
  files.set(
    'manifest.json',
    Buffer.from(JSON.stringify({ ...findings, files: [...assets.keys()] }, null, 2)),
  );
  const serviceWorker = await compile(serviceWorkerConfig(dir), () => undefined);
  const earlyScript = await compile(earlyScriptConfig(dir), () => undefined);
  const drawing = await buildShellDrawing(shellConfig(dir));
  await replaceFolder(
    join(dir, 'dist'),
    new Map([...files, ...serviceWorker.output, ...earlyScript.output, ...drawing]),
  );
}
