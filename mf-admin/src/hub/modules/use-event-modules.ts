import { useMatches, usePlatform } from '@foyer-club/shared/internal';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { ClubEvent } from '@foyer-club/shared';

export interface EventModule {
  name: string;
  title: string;
  description?: string;
  isOn: boolean;
}

function describe(modules: RegistryModule[], event: ClubEvent | undefined): EventModule[] {
  return modules.flatMap(({ name, perEvent }) =>
    perEvent ? { name, ...perEvent, isOn: event?.modules?.includes(name) ?? false } : [],
  );
}

/** The modules that a host can switch on for an event. */
export function useEventModules(event: ClubEvent): EventModule[] {
  return describe(usePlatform().modules, event).sort((a, b) => a.title.localeCompare(b.title));
}

/** The module whose tab the address names, if that is off for this event. */
export function useTabThatIsOff(event: ClubEvent | undefined): EventModule | undefined {
  const open = useMatches().flatMap(
    ({ handle }) => (handle as { module?: RegistryModule } | undefined)?.module ?? [],
  );
  return describe(open, event).find(({ isOn }) => !isOn);
}
