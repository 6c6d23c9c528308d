import { isAllowed, type MenuDeclaration, type Role } from '../rules';

const LAST = 1000;

/** The menu entries that `role` may see, in their declared order. */
export function visibleEntries<Entry extends MenuDeclaration>(
  entries: readonly Entry[],
  role: Role | undefined,
): Entry[] {
  return entries
    .filter(({ access }) => isAllowed(access, role))
    .sort((a, b) => (a.order ?? LAST) - (b.order ?? LAST) || a.label.localeCompare(b.label));
}
