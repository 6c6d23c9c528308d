import { Button, ButtonLink, IconButton, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Copy, Ellipsis, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useAddEventPath } from '../events/add-event-link';
import { DeleteEventDialog } from '../events/list/delete-event-dialog';
import { useListPath } from '../events/list/from-list';
import styles from './event-menu.module.css';

/** What is rarely done to an event. */
export function EventMenu({ event }: { event: ClubEvent }): ReactNode {
  const id = useId();
  const navigate = useNavigate();
  const listPath = useListPath();
  const addPath = useAddEventPath();
  const [deleting, setDeleting] = useState(false);
  return (
    <>
      <IconButton label={t('More actions')} variant="secondary" popoverTarget={id}>
        <Ellipsis aria-hidden />
      </IconButton>
      <div id={id} popover="auto" className={styles.menu}>
        {addPath && (
          <ButtonLink to={`${addPath}?from=${event.id}`} variant="ghost">
            <Copy aria-hidden />
            {t('Duplicate')}
          </ButtonLink>
        )}
        <Button variant="ghost" className={styles.danger} onClick={() => setDeleting(true)}>
          <Trash2 aria-hidden />
          {t('Delete')}
        </Button>
      </div>
      {deleting && (
        <DeleteEventDialog
          event={event}
          onClose={() => setDeleting(false)}
          onDeleted={() => void navigate(listPath, { replace: true })}
        />
      )}
    </>
  );
}
