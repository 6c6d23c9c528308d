import { isAllowed, type MenuDeclaration } from '../rules';
import type { RegistryModule } from '../rules/internal';
import type { SignedInUser } from '../session/session-slice';

const LAST = 1000;

export function byOrder(a: { order?: number }, b: { order?: number }): number {
  return (a.order ?? LAST) - (b.order ?? LAST);
}

/** The menu entries that `user` may see, in their declared order. */
export function visibleEntries<Entry extends MenuDeclaration<string>>(
  entries: readonly Entry[],
  user: SignedInUser | undefined,
): Entry[] {
  return entries
    .filter(({ access }) => isAllowed(access, user?.role, user?.rules))
    .sort((a, b) => byOrder(a, b) || a.label.localeCompare(b.label));
}

export interface WithModules {
  modules?: string[];
}

/** Where a place is about an event, it lacks the modules that a host has yet to switch on. */
export const modulesFor = (modules: RegistryModule[], event?: WithModules): RegistryModule[] =>
  modules.filter(({ name, perEvent }) => !perEvent || !event || event.modules?.includes(name));
