import { isAllowed, type SlotDeclaration } from '../rules';
import type { RegistryModule } from '../rules/internal';
import { useSession } from '../session/use-session';
import { usePlatform } from './platform-context';
import type { SlotProps } from './slot-props';
import { byOrder, modulesFor, type WithModules } from './visible-entries';

/** What other modules have for a slot, for this person and for the event that its props are about. */
export function useFills<Name extends keyof SlotProps>(
  name: Name,
  props: SlotProps[Name],
): (SlotDeclaration & { module: RegistryModule })[] {
  const { user } = useSession();
  const { event, ticket } = props as { event?: WithModules; ticket?: { eventData?: WithModules } };
  return modulesFor(usePlatform().modules, event ?? ticket?.eventData)
    .flatMap((module) => module.slots.map((fill) => ({ ...fill, module })))
    .filter(({ slot, access }) => slot === name && isAllowed(access, user?.role, user?.rules))
    .sort(byOrder);
}
