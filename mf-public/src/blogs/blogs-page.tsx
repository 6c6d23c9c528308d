import { Sentence, useClub, useListParams, type Blog } from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { PublicPage } from '../frame/public-page';
import styles from './blogs-page.module.css';
import { PostList } from './post-list';

const filters = (): Record<'all' | Blog['blogType'], string> => ({
  all: t('All Types'),
  content: t('Content', { context: 'kind of post' }),
  file: t('File'),
  images: t('Images'),
  link: t('Link'),
});

/** Every published post, newest first. */
export default function BlogsPage(): ReactNode {
  const { name } = useClub();
  const { filter, page, setFilter, setPage } = useListParams(filters(), 'all');
  return (
    <PublicPage>
      <div className={styles.page}>
        <header className={styles.heading}>
          <div>
            <h1>
              <Sentence text={t('The <name/> Blog')} parts={{ name }} />
            </h1>
            <p>{t('What we build, what we learn and what you missed.')}</p>
          </div>
          <FilterSelect
            label={t('Filter Blogs:')}
            filters={filters()}
            value={filter}
            onChange={setFilter}
          />
        </header>
        <PostList type={filter === 'all' ? undefined : filter} page={page} onPageChange={setPage} />
      </div>
    </PublicPage>
  );
}
