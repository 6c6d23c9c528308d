import { useLocation, useSession, type ClubEvent, type SlotProps } from '@foyer-club/shared';
import { readAwaitedCode } from '@foyer-club/shared/internal/awaited-code';
import { useState, type ComponentProps } from 'react';

type Wish = NonNullable<SlotProps['event-join']['wish']>;

export interface Joining {
  /** Whether the module that does the joining should be on the page. */
  isNeeded: boolean;
  need: () => void;
  wish?: Wish;
  onTaken: () => void;
  /** Makes a link to the registration page do its work on this page instead. */
  linkFor: (wants: Wish['wants']) => ComponentProps<'a'> & { 'data-in-place': true };
}

/** What the visitor has asked for on an event's page, until the `event-join` slot takes it up. */
export function useJoining({ id, price, registrationState }: ClubEvent): Joining {
  const [isNeeded, setNeeded] = useState(false);
  const [wish, setWish] = useState<Wish>();
  const need = (): void => setNeeded(true);

  // A visitor who is back from their mail, or from the log-in page, goes on where they were.
  const { status } = useSession();
  const cameWith = useLocation().state as { isJoining?: boolean } | null;
  const [hasLookedBack, setLookedBack] = useState(false);
  if (status !== 'restoring' && !hasLookedBack) {
    setLookedBack(true);
    if (status === 'signedOut' && (cameWith?.isJoining || readAwaitedCode()?.eventId === id)) {
      need();
      setWish({ wants: registrationState === 'open' ? 'seat' : 'logIn', price, isResumed: true });
    }
  }

  return {
    isNeeded,
    need,
    wish,
    onTaken: () => setWish(undefined),
    linkFor: (wants) => ({
      'data-in-place': true,
      'aria-busy': (wish?.wants === wants && !wish.isResumed) || undefined,
      onPointerEnter: need,
      onFocus: need,
      onClick(click) {
        if (click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return;
        click.preventDefault();
        need();
        setWish({ wants, price });
      },
    }),
  };
}
