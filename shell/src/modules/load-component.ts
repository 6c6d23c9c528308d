import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import { preload } from 'react-dom';
import { unlessStalled } from './unless-stalled';

const registered = new Set<string>();

/** Fetches one of a module's exposed components. Nothing of a module is fetched before this. */
export async function loadComponent(module: RegistryModule, path: string): Promise<ComponentType> {
  const { name, container, entry, components } = module;
  if (!registered.has(container)) {
    registerRemotes([{ name: container, entry, entryGlobalName: container, type: 'global' }]);
    registered.add(container);
  }

  // The entry would ask for these only once it has arrived itself, a round trip later.
  const folder = new URL('.', new URL(entry, location.href));
  for (const file of components[path] ?? []) {
    preload(folder.pathname + file, { as: file.endsWith('.css') ? 'style' : 'script' });
  }

  const exposed = `${container}/${path.replace(/^\.\//, '')}`;
  const exports = await unlessStalled(
    loadRemote<{ default?: ComponentType }>(exposed),
    folder.href,
  );
  if (!exports?.default) throw new Error(`${path} of ${name} has no default export.`);
  return exports.default;
}
