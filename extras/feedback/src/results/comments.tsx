import { EmptyState, IconButton, Pagination, Skeleton } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { MessageSquare, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmRemoval, ExportButtons, useList, type Comment } from '../data';
import styles from './results.module.css';
import { Section } from './section';

const PAGE_SIZE = 20;

export function Comments({ event }: { event: string }): ReactNode {
  const [page, setPage] = useState(1);
  const comments = useList('comments', { where: { event }, page, size: PAGE_SIZE, live: true });
  const { total, pageCount } = comments;
  const [removing, setRemoving] = useState<Comment>();

  // The last page has lost its last comment.
  if (comments.data?.length === 0 && page > 1) setPage(Math.max(pageCount, 1));

  return (
    <Section
      title={t('Comments')}
      action={total > 0 && <ExportButtons collection="comments" where={{ event }} />}
    >
      <Loaded
        read={comments}
        loading={<Skeleton height="10rem" />}
        empty={<EmptyState icon={<MessageSquare />} title={t('No comments yet')} />}
      >
        {(rows) => (
          <>
            <p className={styles.note}>
              {plural(
                total,
                '{count} comment, without its name or time.',
                '{count} comments, shuffled and without names or times.',
                { count: formatNumber(total) },
              )}
            </p>
            <ul className={styles.comments}>
              {rows.map((comment) => (
                <li key={comment.id}>
                  <p id={comment.id} dir="auto">
                    {comment.text}
                  </p>
                  <IconButton
                    size="sm"
                    label={t('Remove')}
                    aria-describedby={comment.id}
                    onClick={() => setRemoving(comment)}
                  >
                    <Trash2 aria-hidden />
                  </IconButton>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
      {removing && (
        <ConfirmRemoval
          collection="comments"
          id={removing.id}
          title={t('Remove this comment?')}
          confirmLabel={t('Remove')}
          onClose={() => setRemoving(undefined)}
        >
          <p dir="auto" className={styles.quoted}>
            {removing.text}
          </p>
          <p>
            {t(
              'It is deleted for good, and the audit log says that you removed one. Its writer’s rating still counts.',
            )}
          </p>
        </ConfirmRemoval>
      )}
    </Section>
  );
}
