import { Button, Card, EmptyState, Pagination, Skeleton, useSession } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useCounts, useList, useToggle } from './data';
import styles from './ideas.module.css';
import { RemoveIdea } from './remove-idea';

export function IdeaList(): ReactNode {
  const { user } = useSession();
  const [page, setPage] = useState(1);
  const ideas = useList('ideas', { sort: '-votes.count', page, live: true });
  const totals = useCounts('votes', { live: true });
  const votes = useToggle('votes', 'idea');

  return (
    <>
      <Loaded
        read={ideas}
        loading={<Skeleton height="7rem" />}
        empty={<EmptyState title={t('No ideas yet')}>{t('Be the first to share one.')}</EmptyState>}
      >
        {(rows) => (
          <ul className={styles.ideas}>
            {rows.map((idea) => {
              const count = totals.data?.find((total) => total.idea === idea.id)?.count ?? 0;
              return (
                <Card as="li" key={idea.id} className={styles.idea}>
                  <Button
                    variant={votes.isOn(idea.id) ? 'primary' : 'secondary'}
                    aria-pressed={votes.isOn(idea.id)}
                    aria-label={plural(count, '{count} vote', '{count} votes')}
                    aria-describedby={idea.id}
                    disabled={!user}
                    onClick={() => void votes.toggle(idea.id)}
                  >
                    ▲ {formatNumber(count)}
                  </Button>
                  <p id={idea.id} dir="auto">
                    {idea.text}
                  </p>
                  {/* Only its owner and admins are told whose it is. */}
                  {idea.owner && <RemoveIdea idea={idea} />}
                </Card>
              );
            })}
          </ul>
        )}
      </Loaded>
      <Pagination page={page} pageCount={ideas.pageCount} onChange={setPage} />
    </>
  );
}
