import {
  ButtonLink,
  PageHeading,
  useListParams,
  useSearchParams,
  type Blog,
} from '@foyer-club/shared';
import { FilterSelect } from '@foyer-club/shared/internal';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EditBlogDialog } from '../editor/edit-blog-dialog';
import { usePanelPath } from '../panel/use-panel-path';
import { DeleteBlogDialog } from './delete-blog-dialog';
import { PostGrid } from './post-grid';

const FILTERS = {
  all: 'All Types',
  content: 'Content',
  file: 'File',
  images: 'Images',
  link: 'Link',
};

export default function AllBlogsPage(): ReactNode {
  const panel = usePanelPath();
  const { filter, setFilter, page, setPage } = useListParams(FILTERS, 'all');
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
      <FilterSelect label="Type" filters={FILTERS} value={filter} onChange={setFilter} />
      <ButtonLink to={`${panel}/addBlog`}>
        <Plus aria-hidden />
        Add New Blog
      </ButtonLink>
    </>
  );

  return (
    <>
      <PageHeading title="Blog Posts" actions={actions} />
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
