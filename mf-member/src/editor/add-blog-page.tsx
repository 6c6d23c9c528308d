import { Card, PageHeading, useNavigate } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { usePanelPath } from '../panel/use-panel-path';
import { BlogEditor } from './blog-editor';
import { NEW_POST } from './blog-values';
import { CREATING } from './editor-modes';
import { useCreatePost } from './use-create-post';

export default function AddBlogPage(): ReactNode {
  const panel = usePanelPath();
  const navigate = useNavigate();
  const createPost = useCreatePost();

  return (
    <>
      <PageHeading
        title="Add New Blog Post"
        lead="Visitors see it once you publish it from All Blogs."
      />
      <Card>
        <BlogEditor
          mode={CREATING}
          saved={NEW_POST}
          send={createPost}
          onDone={() => navigate(`${panel}/allBlogs`)}
        />
      </Card>
    </>
  );
}
