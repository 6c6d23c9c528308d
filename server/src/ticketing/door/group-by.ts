export type Some<Item> = [Item, ...Item[]];

/** The groups come in the order of their first items. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Some<Item>[] {
  const groups = new Map<unknown, Some<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
