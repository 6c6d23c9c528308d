import {
  ButtonLink,
  PageHeading,
  useListParams,
  useSearchParams,
  type Blog,
} from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EditBlogDialog } from '../editor/edit-blog-dialog';
import { usePanelPath } from '../panel/use-panel-path';
import type { TypeFilter } from '../posts/blogs-api';
import { DeleteBlogDialog } from './delete-blog-dialog';
import { PostGrid } from './post-grid';

const filters = (): Record<TypeFilter, string> => ({
  all: t('All Types'),
  content: t('Content', { context: 'kind of post' }),
  file: t('File'),
  images: t('Images'),
  link: t('Link'),
});

export default function AllBlogsPage(): ReactNode {
  const panel = usePanelPath();
  const { filter, setFilter, page, setPage } = useListParams(filters(), 'all');
  const [toDelete, setToDelete] = useState<Blog>();
  // In the address, so that the dialog is back after a reload or a new log-in.
  const [params, setParams] = useSearchParams();
  const editedId = params.get('edit');

  function edit(id?: string): void {
    const next = new URLSearchParams(params);
    if (id) next.set('edit', id);
    else next.delete('edit');
    setParams(next, { replace: true });
  }

  const actions = (
    <>
      <FilterSelect label={t('Type')} filters={filters()} value={filter} onChange={setFilter} />
      <ButtonLink to={`${panel}/addBlog`}>
        <Plus aria-hidden />
        {t('Add New Blog')}
      </ButtonLink>
    </>
  );

  return (
    <>
      <PageHeading title={t('Blog Posts')} actions={actions} />
      <PostGrid
        type={filter}
        page={page}
        onPageChange={setPage}
        onEdit={({ id }) => edit(id)}
        onDelete={setToDelete}
      />
      {editedId && <EditBlogDialog key={editedId} postId={editedId} onClose={() => edit()} />}
      {toDelete && <DeleteBlogDialog post={toDelete} onClose={() => setToDelete(undefined)} />}
    </>
  );
}
