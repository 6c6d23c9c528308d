import { createHash } from 'node:crypto';
import {
  currentLanguage,
  withLabelsIn,
  type ModuleManifest,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import type { Site } from '../../core/site';
import { idOf } from '../versions/module-versions';
import { currentRegistry, type ServedModule } from '../releases/current-registry';

/** What decides which versions one browser gets. */
export interface Browser {
  safe?: boolean;
  preview?: ModuleManifest;
  /** A random id that the browser keeps. Without one it gets no canary. */
  visitor?: string;
  /** The versions that have failed in it, as `name@version`. */
  avoided?: string[];
}

function toRegistryModule(manifest: ModuleManifest, hasFallback = false): RegistryModule {
  const { name, version, container, slots, components } = manifest;
  const entry = `/modules/${name}/${version}/${manifest.entry}`;
  return {
    name,
    version,
    container,
    entry,
    ...withLabelsIn(currentLanguage().code, manifest),
    slots,
    components,
    hasFallback,
  };
}

/** Drawn again for each version, so that it is not always the same people who try things first. */
function isInCanary({ name, canary }: ServedModule, visitor: string | undefined): boolean {
  if (!canary || !visitor) return false;
  const digest = createHash('sha256').update(`${visitor} ${name} ${canary.version}`).digest();
  return digest.readUInt32BE() % 100 < canary.percent;
}

function resolveModule(module: ServedModule, browser: Browser): RegistryModule | undefined {
  const { safe, preview, visitor, avoided = [] } = browser;
  if (safe && module.isExtra && !module.enabled) return undefined;
  if (safe) return module.builtin && toRegistryModule(module.builtin);
  if (preview?.name === module.name) return { ...toRegistryModule(preview), preview: true };
  if (!module.enabled) return undefined;

  const canary = isInCanary(module, visitor) ? module.servedCanary : undefined;
  const steps = canary
    ? [canary, ...module.steps.filter(({ version }) => version !== canary.version)]
    : module.steps;
  const [best = steps.at(-1), next] = steps.filter((step) => !avoided.includes(idOf(step)));
  // As with its records, the accepted schema decides, whichever version is served.
  const { perEvent } = module.schema;
  return best && toRegistryModule({ ...best, perEvent }, next !== undefined);
}

export const resolveModules = (modules: ServedModule[], browser: Browser): RegistryModule[] =>
  modules.flatMap((module) => resolveModule(module, browser) ?? []);

/** The live version of each module that is switched on. */
export async function readRegistry(site: Site): Promise<RegistryModule[]> {
  return resolveModules(await currentRegistry(site), {});
}
