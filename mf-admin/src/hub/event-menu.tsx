import { ButtonLink, useNavigate, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAddEventPath } from '../events/add-event-link';
import { DeleteEventDialog } from '../events/list/delete-event-dialog';
import { useListPath } from '../events/list/from-list';
import { ActionMenu } from '../panel/action-menu';

export function EventMenu({ event }: { event: ClubEvent }): ReactNode {
  const navigate = useNavigate();
  const listPath = useListPath();
  const addPath = useAddEventPath();
  const [deleting, setDeleting] = useState(false);

  return (
    <>
      <ActionMenu deleteLabel={t('Delete')} onDelete={() => setDeleting(true)}>
        {addPath && (
          <ButtonLink to={`${addPath}?from=${event.id}`} variant="ghost">
            <Copy aria-hidden />
            {t('Duplicate')}
          </ButtonLink>
        )}
      </ActionMenu>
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
