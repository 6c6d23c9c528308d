// A browser's translation swaps text nodes for its own, mostly `font` elements. React still holds the
// old ones: it throws when it removes one or inserts before one, and updates them unseen. So an element
// gets its own nodes back just before React touches it, and the browser then translates it afresh.

/** What a translator has done to an element's children, oldest first. */
const translations = new WeakMap<Node, MutationRecord[]>();
/** The element that a displaced text node belongs in. */
const homes = new WeakMap<Node, Node>();
let newFont: Node | undefined;

const isReactText = (node: Node): boolean =>
  node instanceof Text && Object.keys(node).some((key) => key.startsWith('__reactFiber'));
const homeOf = (node: Node): Node | null => homes.get(node) ?? node.parentNode;

function note(records: MutationRecord[]): void {
  for (const { target, removedNodes } of records) {
    for (const text of [...removedNodes].filter(isReactText)) {
      if (!homes.has(text)) homes.set(text, target);
      if (!translations.has(target)) translations.set(target, []);
    }
  }
  for (const record of records) {
    const parent = record.type === 'childList' ? record.target : homeOf(record.target);
    if (parent) translations.get(parent)?.push(record);
  }
}

function undo({
  type,
  target,
  oldValue,
  addedNodes,
  removedNodes,
  nextSibling,
}: MutationRecord): void {
  if (type === 'characterData') (target as Text).data = oldValue ?? '';
  for (const node of addedNodes) if (node.parentNode === target) (node as ChildNode).remove();
  if (nextSibling?.parentNode === target) (nextSibling as ChildNode).before(...removedNodes);
  else if (removedNodes.length > 0) (target as Element).append(...removedNodes);
}

/** Lets every page, of any module, go on working and updating while the browser translates it. */
export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    newFont = undefined;
    note(records);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  function untranslated<Result>(parent: Node | null, change: () => Result): Result {
    note(observer.takeRecords());
    if (parent) {
      translations.get(parent)?.reverse().forEach(undo);
      translations.delete(parent);
    }
    const result = change();
    // The page's own changes are never undone.
    observer.takeRecords();
    return result;
  }

  // A translator that runs as a script of the page calls these too, to put a font beside a text and
  // take the text away.
  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const native = Reflect.get(Node.prototype, name) as (...nodes: Node[]) => Node;
    Reflect.set(Node.prototype, name, function (this: Node, node: Node, ...rest: Node[]): Node {
      const change = (): Node => native.call(this, node, ...rest);
      if (node.nodeName === 'FONT') newFont = node;
      const isTranslator =
        this.nodeName === 'FONT' ||
        [node, node.previousSibling, node.nextSibling].some((near) => near === newFont);
      return isTranslator ? change() : untranslated(this, change);
    });
  }

  Object.defineProperty(Text.prototype, 'nodeValue', {
    configurable: true,
    get(this: Text): string {
      return this.data;
    },
    set(this: Text, value: string | null) {
      untranslated(homeOf(this), () => (this.data = value ?? ''));
    },
  });
}
