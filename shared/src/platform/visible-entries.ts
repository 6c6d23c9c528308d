import { isAllowed, type MenuDeclaration, type Role } from '../rules';

const LAST = 1000;

export function byOrder(a: { order?: number }, b: { order?: number }): number {
  return (a.order ?? LAST) - (b.order ?? LAST);
}

/** The menu entries that `role` may see, in their declared order. */
export function visibleEntries<Entry extends MenuDeclaration>(
  entries: readonly Entry[],
  role: Role | undefined,
): Entry[] {
  return entries
    .filter(({ access }) => isAllowed(access, role))
    .sort((a, b) => byOrder(a, b) || a.label.localeCompare(b.label));
}
