import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FullDeclaration } from '@foyer-club/shared/internal/rules';
import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import { createJiti } from 'jiti';

export async function readDeclaration(dir: string): Promise<FullDeclaration> {
  const path = join(dir, 'module.config.ts');
  if (!existsSync(path))
    throw new Error(`${dir} is not a Foyer module: it has no module.config.ts.`);

  const jiti = createJiti(path, { fsCache: false, moduleCache: false });
  const declaration = await jiti.import<ModuleDeclaration>(path, { default: true });
  return { menu: [], sideMenu: [], slots: [], ...declaration };
}

/** The files that a module exposes, each once. */
export function componentsOf({ routes, slots = [] }: ModuleDeclaration): string[] {
  return [...new Set([...routes, ...slots].map(({ component }) => component))];
}
