import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack, type Configuration } from '@rspack/core';
import { baseConfig, type BuildTarget } from './base-config.js';
import { sha256 } from './output-files.js';
import { PROVIDED_PACKAGES } from './provided-packages.js';

export const ENTRY_FILE = 'entry.js';

const SCOPE_LOADER = fileURLToPath(new URL('../../dist/styles/scope-loader.js', import.meta.url));

export interface ModuleTarget extends BuildTarget {
  /** Two versions with one container name would silently run each other's code. */
  container: string;
  components: string[];
}

/** Readable in a network log, and distinct for files of one name in two folders. */
export function chunkNameOf(component: string): string {
  const name = basename(component)
    .replace(/\.\w+$/, '')
    .replace(/\W+/g, '-');
  return `${name}-${sha256(component).slice(0, 4)}`;
}

export function moduleConfig(target: ModuleTarget): Configuration {
  const { name, container, components } = target;
  const base = baseConfig(target);
  const scoping = { test: /\.css$/, loader: SCOPE_LOADER, options: { name } };
  return {
    ...base,
    entry: {},
    output: { ...base.output, publicPath: 'auto', uniqueName: container },
    module: { ...base.module, rules: [...(base.module?.rules ?? []), scoping] },
    plugins: [
      // This plugin adds no federation runtime to the entry: the shell's serves every module.
      new rspack.container.ModuleFederationPluginV1({
        name: container,
        filename: ENTRY_FILE,
        exposes: Object.fromEntries(
          components.map((path) => [path, { import: path, name: chunkNameOf(path) }]),
        ),
        shared: Object.fromEntries(
          PROVIDED_PACKAGES.map((provided) => [
            provided,
            { singleton: true, import: false, requiredVersion: false },
          ]),
        ),
      }),
    ],
  };
}
