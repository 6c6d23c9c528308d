import { stripVTControlCharacters } from 'node:util';
import { rspack, type Compilation, type Configuration, type Stats } from '@rspack/core';
import type { OutputFiles } from '../build/output-files.js';

export interface WatchedBuild {
  /** In memory, so `dist` is never touched. Old updates stay, for a tab that was hidden. */
  files: OutputFiles;
  hash: string;
  /** Each of the shell's packages that a chunk has ever asked for. An update cannot add one to a page. */
  provided: Set<string>;
  problem?: string;
  close: () => Promise<void>;
}

function describeErrors(stats: Stats | undefined): string | undefined {
  if (!stats?.hasErrors()) return undefined;
  return stripVTControlCharacters(stats.toString({ all: false, errors: true }));
}

function findProvided({ chunks, chunkGraph }: Compilation): string[] {
  return [...chunks].flatMap((chunk) =>
    chunkGraph
      .getChunkModules(chunk)
      .filter(({ type }) => type === 'consume-shared-module')
      .map((module) => `${chunk.id} ${module.identifier()}`),
  );
}

/** Builds now and after every save. Resolves after the first build, even one with errors. */
export function watchBuild(config: Configuration, onRebuilt: () => void): Promise<WatchedBuild> {
  const compiler = rspack(config);
  compiler.hooks.shouldEmit.tap('foyer', () => false);
  const build: WatchedBuild = {
    files: new Map(),
    hash: '',
    provided: new Set(),
    close: () => new Promise((resolve) => compiler.close(() => resolve())),
  };

  return new Promise((resolve) => {
    compiler.watch({ aggregateTimeout: 30 }, (error, stats) => {
      const before = { ...build };
      for (const { name, source } of stats?.compilation.getAssets() ?? [])
        build.files.set(name, Buffer.from(source.buffer()));
      if (stats) for (const need of findProvided(stats.compilation)) build.provided.add(need);
      build.hash = stats?.hash ?? build.hash;
      build.problem = error?.message ?? describeErrors(stats);

      if (!before.hash) resolve(build);
      else if (build.hash !== before.hash || build.problem !== before.problem) onRebuilt();
    });
  });
}
