import { posix } from 'node:path';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { baseConfig } from '../build/base-config.js';
import { compile } from '../build/compile.js';
import { sha256, type OutputFiles } from '../build/output-files.js';
import { CLIENT_DIR } from './dev-config.js';
import { DEV_PATH, SHELL_PATH, type DevStatus, type SampleScene } from './dev-status.js';
import { watchModule, type DeclarationHook } from './watch-module.js';
import { watchShell } from './watch-shell.js';

export interface SourceOptions extends DeclarationHook {
  moduleDirs: string[];
  /** Replaces the site's shell too, which lets React Refresh keep state. */
  shellDir?: string;
  sample?: SampleScene;
}

/** Everything that the proxy serves in place of the site's own. */
export interface Sources {
  hasShell: boolean;
  sample?: SampleScene;
  modules: (language?: string) => RegistryModule[];
  status: () => DevStatus;
  readFile: (urlPath: string) => Buffer | undefined;
  close: () => Promise<void>;
}

async function buildPageClient(): Promise<OutputFiles> {
  const config = {
    ...baseConfig({ dir: CLIENT_DIR, name: 'dev' }),
    entry: { page: './page.ts' },
    output: { filename: '[name].js', cssFilename: '[name].css' },
  };
  return (await compile(config, () => undefined)).output;
}

function logBuild(name: string, problem: string | undefined): void {
  if (problem) console.error(`${name} failed to build:\n${problem}`);
  else console.log(`Built ${name}`);
}

export async function watchSources(
  { moduleDirs, shellDir, sample, onDeclaration }: SourceOptions,
  onChange: () => void,
): Promise<Sources> {
  function announce(name: string, problem: string | undefined): void {
    logBuild(name, problem);
    onChange();
  }

  const [client, modules] = await Promise.all([
    buildPageClient(),
    Promise.all(
      moduleDirs.map((dir) =>
        watchModule(dir, {
          refresh: shellDir !== undefined,
          onDeclaration,
          onChange: ({ listing, problem, build }) =>
            announce(listing.name, problem ?? build.problem),
        }),
      ),
    ),
  ]);
  for (const { listing, build } of modules)
    if (build.problem) logBuild(listing.name, build.problem);
  const shell = shellDir
    ? await watchShell(shellDir, (): void => announce('the shell', shell?.problem))
    : undefined;
  if (shell) logBuild('the shell', shell.problem);

  return {
    hasShell: shell !== undefined,
    sample,
    modules: (language = 'en') => modules.map(({ listingIn }) => listingIn(language)),
    status() {
      const builds = [...modules.map(({ build }) => build), ...(shell ? [shell] : [])];
      return {
        generation: sha256(
          modules.map(({ generation, build }) => [generation, build.provided.size]).join(),
        ),
        hashes: builds.map(({ hash }) => hash),
        problems: [...modules, ...builds].flatMap(({ problem }) => problem ?? []),
        notices: modules.flatMap(({ notice }) => notice ?? []),
      };
    },
    readFile(urlPath) {
      const folders = new Map([
        [DEV_PATH, client],
        [SHELL_PATH, shell?.files],
        ...modules.map(
          ({ listing, build }) => [`${posix.dirname(listing.entry)}/`, build.files] as const,
        ),
      ]);
      return folders.get(`${posix.dirname(urlPath)}/`)?.get(posix.basename(urlPath));
    },
    async close() {
      await Promise.all([...modules, shell].flatMap((watched) => watched?.close() ?? []));
    },
  };
}
