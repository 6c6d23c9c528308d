import { useState, type ReactNode } from 'react';
import type { ClubEvent, Ticket } from '../api/generated-types';
import { isAllowed } from '../rules';
import { useSession } from '../session/use-session';
import { usePlatform } from './platform-context';
import { useHydrated } from './use-hydrated';
import { byOrder } from './visible-entries';

/** The props that each slot gives to the components that fill it. */
export interface SlotProps {
  /** A card 4.5rem tall on the landing page's first screen, in the place of a line of its text. */
  'landing-hero': Record<string, never>;
  /** Full-width sections of the landing page, after its events. */
  'landing-sections': Record<string, never>;
  /** On an event's public page, beside the way to register, which a fill hides by having `data-replaces-invitation`. */
  'event-page': { event: ClubEvent };
  /** Joins an event on its public page. It is loaded when somebody reaches for Join, or has joined. */
  'event-join': {
    event: ClubEvent;
    /** What was pressed, and the price then. `isResumed` if that was before a reload. */
    wish?: { wants: 'seat' | 'place' | 'logIn'; price: number; isResumed?: boolean };
    /** Clears the wish, once it is dealt with. */
    onTaken: () => void;
  };
  /** On each card of My Tickets. */
  'ticket-card': { ticket: Ticket };
  /** Blocks of the admin dashboard. */
  'admin-dashboard': Record<string, never>;
}

/** Draws what other modules declare for a slot, once it nears the screen. What fails stays empty. */
export function Slot<Name extends keyof SlotProps>({
  name,
  props,
  eager = false,
  otherwise = null,
}: {
  name: Name;
  props: SlotProps[Name];
  /** Loads at once, wherever it is. */
  eager?: boolean;
  /** Stands in for a fill that fails, and for none. */
  otherwise?: ReactNode;
}): ReactNode {
  const { modules, SlotFill } = usePlatform();
  const { user } = useSession();
  const [isNear, setNear] = useState(eager);
  const hydrated = useHydrated();

  const fills = modules
    .flatMap((module) => module.slots.map((fill) => ({ ...fill, module })))
    .filter(({ slot, access }) => slot === name && isAllowed(access, user?.role, user?.rules))
    .sort(byOrder);
  if (!hydrated) return null;
  if (fills.length === 0) return otherwise;

  function watch(marker: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '200px' },
    );
    observer.observe(marker);
    return () => observer.disconnect();
  }
  // Out of the flow, so that it adds no gap to a grid.
  if (!isNear) return <span ref={watch} style={{ position: 'absolute' }} />;

  return fills.map(({ module, component }) => (
    <SlotFill key={module.name + component} {...{ module, component, props, otherwise }} />
  ));
}
