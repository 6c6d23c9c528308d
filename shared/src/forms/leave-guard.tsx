import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'react-redux';
import { useBlocker, useLocation, type Location } from 'react-router';
import { useWords } from '../platform/words';
import { selectSession } from '../session/session-slice';
import { useSession } from '../session/use-session';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { CLOSE_REQUEST } from '../ui/dialog';

/** A further parameter, such as a filter's, leaves the page as it is. One that goes or changes may not. */
function isSamePage(here: Location, next: Location): boolean {
  const nextParams = new URLSearchParams(next.search);
  return (
    here.pathname.toLowerCase() === next.pathname.toLowerCase() &&
    [...new URLSearchParams(here.search)].every(([name, value]) => nextParams.get(name) === value)
  );
}

const always = (): boolean => true;

/**
 * While it is drawn, a question comes before a link, Back, a reload, Log Out or the closing of the
 * dialog around it. A long `Form` draws its own. `when` is asked at the moment of leaving.
 */
export function LeaveGuard({ when = always }: { when?: () => boolean }): ReactNode {
  const { t } = useWords();
  const store = useStore();
  const { user } = useSession();
  const [here] = useState(useLocation());
  const marker = useRef<HTMLSpanElement>(null);
  const [closing, setClosing] = useState<{ proceed: () => void }>();

  const blocker = useBlocker(({ nextLocation }) => {
    // Log Out has asked already.
    if (user && !selectSession(store.getState()).userData) return false;
    return !isSamePage(here, nextLocation) && when();
  });

  useEffect(() => {
    const dialog = marker.current?.closest('dialog');
    function holdPage(event: Event): void {
      if (when()) event.preventDefault();
    }
    function holdDialog(event: Event): void {
      if (!when()) return;
      event.preventDefault();
      setClosing({ proceed: (event as CustomEvent<() => void>).detail });
    }
    addEventListener('beforeunload', holdPage);
    dialog?.addEventListener(CLOSE_REQUEST, holdDialog);
    return () => {
      removeEventListener('beforeunload', holdPage);
      dialog?.removeEventListener(CLOSE_REQUEST, holdDialog);
    };
  }, [when]);

  function stay(): void {
    blocker.reset?.();
    setClosing(undefined);
  }

  function leave(): void {
    blocker.proceed?.();
    closing?.proceed();
    setClosing(undefined);
  }

  return (
    <>
      <span ref={marker} hidden data-unsaved />
      <ConfirmDialog
        open={blocker.state === 'blocked' || closing !== undefined}
        title={t('Leave and lose what you typed?')}
        confirmLabel={t('Leave')}
        cancelLabel={t('Keep Editing')}
        onConfirm={leave}
        onClose={stay}
      >
        <p>{t('What you entered here has not been saved or sent.')}</p>
      </ConfirmDialog>
    </>
  );
}
