import type { SideMenuDeclaration } from '../rules';
import { useSession } from '../session/use-session';
import { usePlatform } from './platform-context';
import { modulesFor, visibleEntries, type WithModules } from './visible-entries';

/** The entries that all modules add to one panel's side menu, as far as the user may see them. */
export function useSideMenu(panel: string, event?: WithModules): SideMenuDeclaration<string>[] {
  const { modules } = usePlatform();
  const { user } = useSession();
  const entries = modulesFor(modules, event)
    .flatMap(({ sideMenu }) => sideMenu)
    .filter((entry) => entry.panel === panel);
  return visibleEntries(entries, user);
}
