import { currentLanguage, type RegistryModule } from '@foyer-club/shared/internal/rules';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import { preload } from 'react-dom';
import { catalogOf } from '../language/catalog-of';
import { withCatalog, type CatalogScript } from '../language/speak-page-language';
import { unlessStalled } from './unless-stalled';

const registered = new Set<string>();

const folderOf = ({ entry }: RegistryModule): URL => new URL('.', new URL(entry, location.href));

/** The entry would ask for these only once it has arrived itself, a round trip later. */
function preloadExposed(module: RegistryModule, path: string): void {
  for (const file of module.components[path] ?? []) {
    preload(folderOf(module).pathname + file, { as: file.endsWith('.css') ? 'style' : 'script' });
  }
}

function loadExposed<Exports>(module: RegistryModule, path: string): Promise<Exports | null> {
  const { container, entry } = module;
  if (!registered.has(container)) {
    registerRemotes([{ name: container, entry, entryGlobalName: container, type: 'global' }]);
    registered.add(container);
  }

  preloadExposed(module, path);
  const exposed = `${container}/${path.replace(/^\.\//, '')}`;
  return unlessStalled(loadRemote<Exports>(exposed), folderOf(module).href);
}

/** Fetches one of a module's exposed components. Nothing of a module is fetched before this. */
export async function loadComponent(module: RegistryModule, path: string): Promise<ComponentType> {
  preloadExposed(module, path);
  // Before the component runs, in case it words something as it loads.
  const catalog = catalogOf(module);
  const script = catalog && (await loadExposed<CatalogScript>(module, catalog));
  if (script) {
    const language = withCatalog(currentLanguage(), script);
    script.speak(() => language);
  }

  const exports = await loadExposed<{ default?: ComponentType }>(module, path);
  if (!exports?.default) throw new Error(`${path} of ${module.name} has no default export.`);
  return exports.default;
}
