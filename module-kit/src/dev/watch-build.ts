import { stripVTControlCharacters } from 'node:util';
import { rspack, type Configuration, type Stats } from '@rspack/core';
import type { OutputFiles } from '../build/output-files.js';

export interface WatchedBuild {
  /** In memory, so `dist` is never touched. Old updates stay, for a tab that was hidden. */
  files: OutputFiles;
  hash: string;
  problem?: string;
  close: () => Promise<void>;
}

function describeErrors(stats: Stats | undefined): string | undefined {
  if (!stats?.hasErrors()) return undefined;
  return stripVTControlCharacters(stats.toString({ all: false, errors: true }));
}

/** Builds now and after every save. Resolves after the first build, even one with errors. */
export function watchBuild(config: Configuration, onRebuilt: () => void): Promise<WatchedBuild> {
  const compiler = rspack(config);
  compiler.hooks.shouldEmit.tap('foyer', () => false);
  const build: WatchedBuild = {
    files: new Map(),
    hash: '',
    close: () => new Promise((resolve) => compiler.close(() => resolve())),
  };

  return new Promise((resolve) => {
    compiler.watch({ aggregateTimeout: 30 }, (error, stats) => {
      const before = { ...build };
      for (const { name, source } of stats?.compilation.getAssets() ?? [])
        build.files.set(name, Buffer.from(source.buffer()));
      build.hash = stats?.hash ?? build.hash;
      build.problem = error?.message ?? describeErrors(stats);

      if (!before.hash) resolve(build);
      else if (build.hash !== before.hash || build.problem !== before.problem) onRebuilt();
    });
  });
}
