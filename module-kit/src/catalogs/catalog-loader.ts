import type { LoaderContext } from '@rspack/core';
import { readCatalog } from './read-catalog.js';

/** Makes a script of a `.po` file. Its `speak` is the one that the same build's `t` listens to. */
export default function catalogLoader(this: LoaderContext): string {
  return `
    export { speak } from '@foyer-club/shared/internal/rules';
    export const catalog = ${JSON.stringify(readCatalog(this.resourcePath))};`;
}
