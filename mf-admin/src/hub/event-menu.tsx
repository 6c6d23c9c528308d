import { Button, ButtonLink, IconButton, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Copy, Ellipsis, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useAddEventPath } from '../events/add-event-link';
import { DeleteEventDialog } from '../events/list/delete-event-dialog';
import { useListPath } from '../events/list/from-list';
import styles from './event-menu.module.css';

/** What is rarely done to an event. It is no popover, since Safari 16 has none. */
export function EventMenu({ event }: { event: ClubEvent }): ReactNode {
  const navigate = useNavigate();
  const listPath = useListPath();
  const addPath = useAddEventPath();
  const menu = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState<'menu' | 'deletion'>();

  function leaveMenu(next?: 'deletion'): void {
    toggle.current?.focus();
    setShown(next);
  }

  useEffect(() => {
    if (shown !== 'menu') return;
    function closeOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) setShown(undefined);
    }
    const types = ['pointerdown', 'keyup'];
    for (const type of types) document.addEventListener(type, closeOutside);
    return () => types.forEach((type) => document.removeEventListener(type, closeOutside));
  }, [shown]);

  return (
    <>
      <div
        ref={menu}
        className={styles.menu}
        onKeyDown={({ key }) => key === 'Escape' && leaveMenu()}
      >
        <IconButton
          ref={toggle}
          label={t('More actions')}
          variant="secondary"
          aria-expanded={shown === 'menu'}
          onClick={() => setShown(shown ? undefined : 'menu')}
        >
          <Ellipsis aria-hidden />
        </IconButton>
        {shown === 'menu' && (
          <div className={styles.actions}>
            {addPath && (
              <ButtonLink to={`${addPath}?from=${event.id}`} variant="ghost">
                <Copy aria-hidden />
                {t('Duplicate')}
              </ButtonLink>
            )}
            <Button variant="ghost" className={styles.danger} onClick={() => leaveMenu('deletion')}>
              <Trash2 aria-hidden />
              {t('Delete')}
            </Button>
          </div>
        )}
      </div>
      {shown === 'deletion' && (
        <DeleteEventDialog
          event={event}
          onClose={() => setShown(undefined)}
          onDeleted={() => void navigate(listPath, { replace: true })}
        />
      )}
    </>
  );
}
