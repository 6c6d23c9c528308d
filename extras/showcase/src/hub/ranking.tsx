import { Badge, Pagination, Skeleton } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ExportButtons, useList, type Project } from '../data';
import layout from '../layout.module.css';
import { useTotals } from '../voting/use-totals';
import styles from './hub.module.css';
import { ReviewRow } from './review-row';

export function Ranking({ event }: { event: string }): ReactNode {
  const [page, setPage] = useState(1);
  const where = { event, approved: true };
  const projects = useList('projects', { where, sort: '-votes.count', page, size: 50, live: true });
  const votesFor = useTotals(event);
  if (page > 1 && projects.data?.length === 0) setPage(page - 1);

  function standingOf({ id }: Project, rows: Project[]): ReactNode {
    const votes = votesFor(id);
    if (votes === undefined) return null;
    // Equal totals share a place. Only the first page holds all who are ahead.
    const place = 1 + rows.filter((other) => (votesFor(other.id) ?? 0) > votes).length;
    return (
      <>
        {page === 1 && votes > 0 && <Badge tone="accent">{t('Place {place}', { place })}</Badge>}
        <strong className={styles.votes}>{plural(votes, '{count} vote', '{count} votes')}</strong>
      </>
    );
  }

  return (
    <section className={layout.section}>
      <div className={layout.heading}>
        <h2>{t('Ranking')}</h2>
        <ExportButtons collection="projects" where={{ event }} />
      </div>
      <Loaded
        read={projects}
        loading={<Skeleton height="9rem" />}
        empty={<p className={styles.empty}>{t('No project is approved yet.')}</p>}
      >
        {(rows) => (
          <ol className={styles.list}>
            {rows.map((project) => (
              <ReviewRow key={project.id} project={project}>
                {standingOf(project, rows)}
              </ReviewRow>
            ))}
          </ol>
        )}
      </Loaded>
      <Pagination page={page} pageCount={projects.pageCount} onChange={setPage} />
    </section>
  );
}
