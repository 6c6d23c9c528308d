import { NormalModule, type Compilation } from '@rspack/core';
import { PROVIDED_PACKAGES } from './provided-packages.js';

function exportsOf(name: string, { modules, moduleGraph }: Compilation): string[] {
  const module = [...modules].find(
    (module) => module instanceof NormalModule && module.rawRequest === name,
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
