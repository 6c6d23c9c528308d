import { Button, Dialog, Skeleton } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { SubmitButton, TextAreaField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import {
  COMMENT_LENGTH,
  ConfirmRemoval,
  RecordForm,
  useList,
  type Comment,
  type Rating,
} from '../data';
import styles from './respond.module.css';

interface OwnCommentProps {
  rating: Rating;
  /** More actions, to stand beside the comment's own. */
  children: ReactNode;
}

export function OwnComment({ rating: { id, event }, children }: OwnCommentProps): ReactNode {
  const own = useList('comments', { where: { event }, mine: true });
  const comment = own.data?.[0];
  // As it was when the dialog opened, so that a host who removes it does not empty the form.
  const [editing, setEditing] = useState<{ comment?: Comment }>();
  const [deleting, setDeleting] = useState<Comment>();

  function askToDelete(): void {
    setEditing(undefined);
    setDeleting(comment);
  }

  return (
    <>
      <Loaded read={own} loading={<Skeleton height="2.25rem" />}>
        {() => (
          <>
            {comment && (
              <p dir="auto" className={styles.comment}>
                {comment.text}
              </p>
            )}
            <div className={styles.actions}>
              <Button variant="secondary" size="sm" onClick={() => setEditing({ comment })}>
                {comment ? t('Edit Comment') : t('Add a Comment')}
              </Button>
              {children}
            </div>
          </>
        )}
      </Loaded>
      {editing && (
        <Dialog title={t('Your comment')} onClose={() => setEditing(undefined)}>
          <RecordForm
            collection="comments"
            record={editing.comment}
            fixed={{ event, rating: id }}
            onSaved={() => setEditing(undefined)}
          >
            <TextAreaField
              name="text"
              label={t('What went well, and what could be better?')}
              hint={t(
                'Hosts and admins read it without your name. Leave out what would give you away.',
              )}
              rows={5}
              maxLength={COMMENT_LENGTH}
            />
            <div className={styles.actions}>
              <SubmitButton>{t('Save')}</SubmitButton>
              {comment && (
                <Button variant="ghost" onClick={askToDelete}>
                  {t('Delete Comment')}
                </Button>
              )}
            </div>
          </RecordForm>
        </Dialog>
      )}
      {deleting && (
        <ConfirmRemoval
          collection="comments"
          id={deleting.id}
          title={t('Delete your comment?')}
          confirmLabel={t('Delete Comment')}
          onClose={() => setDeleting(undefined)}
        >
          <p>{t('Your rating stays.')}</p>
        </ConfirmRemoval>
      )}
    </>
  );
}
