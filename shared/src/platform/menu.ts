import type { MenuDeclaration } from '../rules';
import { useSession } from '../session/use-session';
import { usePlatform } from './platform-context';
import { visibleEntries } from './visible-entries';

/** The entries that all modules add to the site's menu, as far as the user may see them. */
export function useMenu(): MenuDeclaration<string>[] {
  const { modules } = usePlatform();
  const { user } = useSession();
  return visibleEntries(
    modules.flatMap(({ menu }) => menu),
    user,
  );
}
