import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FullDeclaration } from '@foyer-club/shared/internal/rules';
import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import { createJiti } from 'jiti';

/** The build writes these into the manifest, over whatever the declaration says. */
const BUILT = ['version', 'container', 'entry', 'components', 'imports', 'bundled', 'files'];

/** Keeps what is misspelt, for the site to refuse by name. */
export async function readDeclaration(dir: string): Promise<FullDeclaration> {
  const path = join(dir, 'module.config.ts');
  if (!existsSync(path))
    throw new Error(`${dir} is not a Foyer module: it has no module.config.ts.`);

  const jiti = createJiti(path, { fsCache: false, moduleCache: false });
  const declaration = await jiti.import<Partial<ModuleDeclaration>>(path, { default: true });
  const key = BUILT.find((name) => name in declaration);
  if (key) throw new Error(`module.config.ts cannot have the key "${key}": the build sets it.`);
  if (typeof declaration.name !== 'string') {
    const keys = Object.keys(declaration).join(', ');
    throw new Error(`The default export of module.config.ts has no "name". Its keys are: ${keys}.`);
  }
  return { routes: [], menu: [], sideMenu: [], slots: [], ...declaration } as FullDeclaration;
}

/** The files that a module exposes, each once. */
export function componentsOf({ routes, slots = [] }: ModuleDeclaration): string[] {
  return [...new Set([...routes, ...slots].map(({ component }) => component))].filter(Boolean);
}
