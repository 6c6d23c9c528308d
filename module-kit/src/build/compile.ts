import { promisify } from 'node:util';
import { rspack, type Compilation, type Configuration } from '@rspack/core';
import type { OutputFiles } from './output-files.js';

interface Compiled<Findings> {
  output: OutputFiles;
  findings: Findings;
}

function readOutput(compilation: Compilation): OutputFiles {
  const assets = compilation.getAssets().toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return new Map(assets.map(({ name, source }) => [name, Buffer.from(source.buffer())]));
}

/** Runs one build in memory, and lets `inspect` read its graph before that is freed. */
export async function compile<Findings>(
  config: Configuration,
  inspect: (compilation: Compilation) => Findings,
): Promise<Compiled<Findings>> {
  const compiler = rspack(config);
  compiler.hooks.shouldEmit.tap('foyer', () => false);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
    if (stats.hasWarnings()) console.warn(stats.toString('errors-warnings'));
    return { output: readOutput(stats.compilation), findings: inspect(stats.compilation) };
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}
