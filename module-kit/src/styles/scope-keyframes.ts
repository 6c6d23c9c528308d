import type { Root } from 'postcss';
import parseValue from 'postcss-value-parser';
import type { Sheet } from './scope-styles.js';

export const KEYFRAMES = /^(-\w+-)?keyframes$/i;
const ANIMATION = /^(-\w+-)?animation(-name)?$/i;

const NAME = /^-?[a-z_][\w-]*$/i;
/** The words of `animation` that are not a name. */
const KEYWORD =
  /^(none|auto|infinite|normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|linear|ease(-in|-out|-in-out)?|step-(start|end)|inherit|initial|unset|revert(-layer)?)$/i;

function renameIn(value: string, prefix: string, isName: (word: string) => boolean): string {
  const parsed = parseValue(value);
  parsed.walk((node) => {
    const isText = node.type === 'word' || node.type === 'string';
    if (isText && isName(node.value)) node.value = prefix + node.value;
    // Of all functions, only a variable's fallback can name an animation.
    return node.value === 'var';
  });
  return parseValue.stringify(parsed.nodes);
}

/** Starts the names of animations with the module's. Rspack does that for a CSS Module's local ones. */
export function scopeKeyframes(root: Root, { name, isCssModule }: Sheet): void {
  // No module's name has an underscore, so no two can arrive at the same.
  const prefix = `${name}_`;
  const rename = (value: string): string =>
    isCssModule
      ? value.replace(/\bglobal\(\s*/g, `global(${prefix}`)
      : renameIn(value, prefix, (word) => NAME.test(word) && !KEYWORD.test(word));

  const defined = new Set<string>();
  root.walkAtRules(KEYFRAMES, (rule) => {
    defined.add(rule.params);
    rule.params = rename(rule.params);
  });
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (ANIMATION.test(prop)) declaration.value = rename(value);
    else if (prop.startsWith('--') && !isCssModule) {
      declaration.value = renameIn(value, prefix, (word) => defined.has(word));
    }
  });
}
