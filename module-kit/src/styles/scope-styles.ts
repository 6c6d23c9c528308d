import postcss, { type AtRule, type Root } from 'postcss';
import flattenNesting from 'postcss-nesting';
import { KEYFRAMES, scopeKeyframes } from './scope-keyframes.js';
import { scopeSelector } from './scope-selector.js';

export interface Sheet {
  /** The module's name. */
  name: string;
  isCssModule: boolean;
}

/** The rules by which CSS Modules share values. They select nothing. */
const INTERFACE_RULE = /^:(export|import)\b/;

function scopeRules(root: Root, sheet: Sheet): void {
  root.walkRules((rule) => {
    const isStep = KEYFRAMES.test((rule.parent as Partial<AtRule>).name ?? '');
    if (!isStep && !INTERFACE_RULE.test(rule.selector)) scopeSelector(rule, sheet);
  });
}

/** Confines the stylesheet at `path` to what the module `name` draws. No specificity changes. */
export async function scopeStyles(css: string, path: string, name: string): Promise<string> {
  // As Rspack tells them apart.
  const sheet = { name, isCssModule: /\.modules?\.\w+$/i.test(path) };
  const { root } = await postcss([flattenNesting()]).process(css, { from: path, map: false });
  scopeRules(root, sheet);
  scopeKeyframes(root, sheet);
  return root.toString();
}
