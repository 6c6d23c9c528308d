import type { Configuration } from '@rspack/core';
import type { OutputFiles } from './output-files.js';

const SOURCE_MAPS_FILE = 'source-maps.json';

/** Maps that name files and lines, and hold none of the source. No script points at them. */
export const withSourceMaps = (config: Configuration): Configuration => ({
  ...config,
  devtool: 'hidden-nosources-source-map',
  output: { ...config.output, devtoolModuleFilenameTemplate: '[resource-path]' },
});

/** Puts the scripts' maps into the one file from which the server words a crash's stack. */
export function gatherSourceMaps(output: OutputFiles): OutputFiles {
  const maps = [...output]
    .filter(([path]) => path.endsWith('.js.map'))
    .map(([path, content]) => {
      const { sources, mappings } = JSON.parse(String(content)) as {
        sources: string[];
        mappings: string;
      };
      // Where a package is installed differs from one machine to the next.
      const plain = sources.map((source) => source.replace(/^.*node_modules\/|^(\.+\/)+/, ''));
      return [path.slice(0, -'.map'.length), { sources: plain, mappings }] as const;
    });
  return new Map([
    ...[...output].filter(([path]) => !path.endsWith('.map')),
    [SOURCE_MAPS_FILE, Buffer.from(JSON.stringify(Object.fromEntries(maps)))],
  ]);
}
