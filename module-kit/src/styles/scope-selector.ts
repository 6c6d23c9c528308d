// The shell draws each module inside an element with `data-module="NAME"`. `@scope` would say all
// this in one line, but Safari 16 and Firefox 128 lack it.
import type { Rule } from 'postcss';
import parser, { type Node, type Selector } from 'postcss-selector-parser';
import type { Sheet } from './scope-styles.js';

const ANY_MODULE = '[data-module]';

const isNamed = (node: Node, ...names: string[]): boolean =>
  names.includes(node.value?.toLowerCase() ?? '');

/** Takes out `:global` and `:local`, and gives the classes and ids that are local. */
function findLocals(selector: Selector, startsLocal: boolean): Node[] {
  let isLocal = startsLocal;
  return [...selector.nodes].flatMap((node): Node[] => {
    if (node.type === 'class' || node.type === 'id') return isLocal ? [node] : [];
    if (node.type !== 'pseudo') return [];
    if (!isNamed(node, ':global', ':local'))
      return node.nodes.flatMap((one) => findLocals(one, isLocal));

    const inside = node.nodes.flatMap((one) => findLocals(one, node.value === ':local'));
    if (node.nodes.length > 1) node.value = ':is';
    else if (node.nodes[0]) node.replaceWith(...node.nodes[0].nodes);
    else {
      isLocal = node.value === ':local';
      const [before, after] = [node.prev(), node.next()];
      if (after?.value === ' ' && (!before || before.type === 'combinator')) after.remove();
      node.remove();
    }
    return inside;
  });
}

/** Puts `:global` back, around each name that needs it. */
function markGlobals(selector: Selector, locals: Node[]): void {
  const globals: Node[] = [];
  selector.walk((node) => {
    if ((node.type === 'class' || node.type === 'id') && !locals.includes(node)) globals.push(node);
  });
  for (const node of globals) node.replaceWith(raw(`:global(${String(node).trim()})`));
}

const raw = (value: string): Node => parser.string({ value });

/** Whether a node alone shows that the element is of some kind, as `:is(a, b)` does if both do. */
const implies = (node: Node, isKind: (node: Node) => boolean): boolean =>
  isKind(node) ||
  (node.type === 'pseudo' &&
    isNamed(node, ':is', ':where') &&
    node.nodes.every((one) => lastCompound(one.nodes).some((part) => implies(part, isKind))));

const isPage = (node: Node): boolean =>
  (node.type === 'tag' || node.type === 'pseudo') && isNamed(node, 'html', 'body', ':root');

const lastCompound = (nodes: Node[]): Node[] =>
  nodes.slice(nodes.findLastIndex(parser.isCombinator) + 1);

/** `:is(.a p) b`, as nesting is flattened, reads as `.a p b`. */
function partsOf({ nodes }: Selector): Node[] {
  const [first, ...rest] = nodes;
  const [only, another] = first?.type === 'pseudo' && isNamed(first, ':is') ? first.nodes : [];
  return only && !another ? [...partsOf(only), ...rest] : nodes;
}

/** Such as `body:has(.stage)`, which is on purpose, and lasts only while the module shows that element. */
function asksForPage(nodes: Node[], locals: Node[]): boolean {
  const isInHas = (node: Node | undefined): boolean =>
    node !== undefined && (isNamed(node, ':has') || isInHas(node.parent as Node | undefined));
  return nodes[0] !== undefined && isPage(nodes[0]) && locals.some(isInHas);
}

/** What the selected element must also match, if anything. */
function conditionFor(selector: Selector, locals: Node[], name: string): string | undefined {
  const nodes = partsOf(selector);
  const anchor = nodes.findLast((node) => implies(node, (one) => locals.includes(one)));
  if (anchor) {
    // A local class is the module's own, so only a descendant of it can be another's.
    const descends = nodes.slice(nodes.indexOf(anchor)).some((node) => isNamed(node, ' '));
    return descends ? `:where(:not(${String(anchor).trim()} ${ANY_MODULE} *))` : undefined;
  }
  if (asksForPage(nodes, locals)) return undefined;

  const own = `[data-module="${name}"]`;
  if (lastCompound(nodes).some((node) => implies(node, isPage))) return ` :where(${own})`;
  const within = (root: string): string => `${root} :not(${ANY_MODULE}, ${root} ${ANY_MODULE} *)`;
  // The second is for the module's own fill inside another's, inside its own page.
  return `:where(${within(own)}, ${within(`${own} ${own}`)})`;
}

export function scopeSelector(rule: Rule, { name, isCssModule }: Sheet): void {
  const list = parser().astSync(rule);
  for (const selector of list.nodes) {
    const locals = isCssModule ? findLocals(selector, true) : [];
    if (isCssModule) markGlobals(selector, locals);
    const condition = conditionFor(selector, locals, name);
    if (!condition) continue;
    const pseudoElement = lastCompound(selector.nodes).find(parser.isPseudoElement);
    if (pseudoElement) {
      selector.insertBefore(pseudoElement, raw(pseudoElement.spaces.before + condition));
      pseudoElement.spaces.before = '';
    } else {
      selector.last.rawSpaceAfter = '';
      selector.append(raw(condition));
    }
  }
  rule.selector = list.toString();
}
