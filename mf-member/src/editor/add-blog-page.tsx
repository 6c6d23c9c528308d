import { Card, PageHeading, useNavigate } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { usePanelPath } from '../panel/use-panel-path';
import { useMemberCreateBlogMutation } from '../posts/blogs-api';
import { BlogEditor } from './blog-editor';
import { NEW_POST } from './blog-values';
import { CREATING } from './editor-modes';

export default function AddBlogPage(): ReactNode {
  const panel = usePanelPath();
  const navigate = useNavigate();
  const [createBlog] = useMemberCreateBlogMutation();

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
          send={(upload) => createBlog(upload).unwrap()}
          onDone={() => navigate(`${panel}/allBlogs`)}
        />
      </Card>
    </>
  );
}
