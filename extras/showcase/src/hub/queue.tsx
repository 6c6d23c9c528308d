import { Badge, Pagination, Skeleton } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useList } from '../data';
import layout from '../layout.module.css';
import styles from './hub.module.css';
import { ReviewRow } from './review-row';

export function Queue({ event }: { event: string }): ReactNode {
  const [page, setPage] = useState(1);
  const where = { event, approved: false };
  const projects = useList('projects', { where, page, size: 20, live: true });
  // Its last page empties as it is worked through.
  if (page > 1 && projects.data?.length === 0) setPage(page - 1);

  return (
    <section className={layout.section}>
      <div className={layout.heading}>
        <h2>{t('Awaiting approval')}</h2>
        {!!projects.total && <Badge tone="warning">{formatNumber(projects.total)}</Badge>}
      </div>
      <Loaded
        read={projects}
        loading={<Skeleton height="9rem" />}
        empty={<p className={styles.empty}>{t('Nothing is waiting.')}</p>}
      >
        {(rows) => (
          <ul className={styles.list}>
            {rows.map((project) => (
              <ReviewRow key={project.id} project={project} />
            ))}
          </ul>
        )}
      </Loaded>
      <Pagination page={page} pageCount={projects.pageCount} onChange={setPage} />
    </section>
  );
}
