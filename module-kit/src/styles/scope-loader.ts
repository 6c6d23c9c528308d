import type { LoaderContext } from '@rspack/core';
import { scopeStyles } from './scope-styles.js';

/** Runs on every stylesheet of a module, a package's included, before Rspack reads it. */
export default function scopeLoader(
  this: LoaderContext<{ name: string }>,
  css: string,
): Promise<string> {
  return scopeStyles(css, this.resourcePath, this.getOptions().name);
}
