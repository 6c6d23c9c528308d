import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NormalModule, type Compilation } from '@rspack/core';
import { PROVIDED_PACKAGES } from './provided-packages.js';

function exportsOf(name: string, { compiler, modules, moduleGraph }: Compilation): string[] {
  // By its file: a module remembers only the request that reached it first, which may be relative.
  const file = createRequire(join(compiler.context, 'package.json')).resolve(name);
  const module = [...modules].find(
    (module) => module instanceof NormalModule && module.resource === file,
  );
  const names = module && moduleGraph.getProvidedExports(module);
  if (!Array.isArray(names)) throw new Error(`The build cannot tell what ${name} exports.`);
  // `import React from 'react'` gets the whole package, because React is CommonJS.
  const whole = name.startsWith('react') ? ['default'] : [];
  return [...new Set([...names, ...whole])].sort();
}

/** For each package that the shell provides, the names that a module can import from it. */
export function findProvided(compilation: Compilation): Record<string, string[]> {
  return Object.fromEntries(PROVIDED_PACKAGES.map((name) => [name, exportsOf(name, compilation)]));
}
