import { PagedGrid, Select, useListParams, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useList } from '../data';
import styles from '../layout.module.css';
import { Gallery } from './gallery';

export function AllProjects({ event }: { event: ClubEvent }): ReactNode {
  // By default a card stays where it is, and does not move from under a finger as votes arrive.
  const orders = { oldest: t('First submitted'), votes: t('Most votes') };
  const { filter, setFilter, page, setPage } = useListParams(orders, 'oldest');
  const projects = useList('projects', {
    where: { event: event.id, approved: true },
    sort: filter === 'votes' ? '-votes.count' : 'createdAt',
    page,
    size: 48,
    live: true,
  });

  return (
    <section aria-label={t('Projects')} className={styles.section}>
      <div className={styles.heading}>
        <h2>{t('Projects')}</h2>
        <Select
          label={t('Order')}
          hideLabel
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        >
          {Object.entries(orders).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
      <PagedGrid
        page={page}
        pageCount={projects.pageCount}
        onPageChange={setPage}
        loading={projects.isLoading}
      >
        <div className={styles.wholeRow}>
          <Gallery event={event} projects={projects} />
        </div>
      </PagedGrid>
    </section>
  );
}
