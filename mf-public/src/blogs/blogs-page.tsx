import { useClub, useListParams } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { PublicPage } from '../frame/public-page';
import styles from './blogs-page.module.css';
import { PostList } from './post-list';

const FILTERS = {
  all: 'All Types',
  content: 'Content',
  file: 'File',
  images: 'Images',
  link: 'Link',
};

/** Every published post, newest first. */
export default function BlogsPage(): ReactNode {
  const { name } = useClub();
  const { filter, page, setFilter, setPage } = useListParams(FILTERS, 'all');
  return (
    <PublicPage>
      <div className={styles.page}>
        <header className={styles.heading}>
          <div>
            <h1>
              The <bdi>{name}</bdi> Blog
            </h1>
            <p>What we build, what we learn and what you missed.</p>
          </div>
          <FilterSelect
            label="Filter Blogs:"
            filters={FILTERS}
            value={filter}
            onChange={setFilter}
          />
        </header>
        <PostList type={filter === 'all' ? undefined : filter} page={page} onPageChange={setPage} />
      </div>
    </PublicPage>
  );
}
