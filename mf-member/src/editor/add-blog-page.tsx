import { Card, PageHeading, useNavigate } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { usePanelPath } from '../panel/use-panel-path';
import { BlogEditor } from './blog-editor';
import { NEW_POST } from './blog-values';
import { creating } from './editor-modes';
import { useCreatePost } from './use-create-post';

export default function AddBlogPage(): ReactNode {
  const [mode] = useState(creating);
  const panel = usePanelPath();
  const navigate = useNavigate();
  const createPost = useCreatePost();

  return (
    <>
      <PageHeading
        title={t('Add New Blog Post')}
        lead={t('Visitors see it once you publish it from All Blogs.')}
      />
      <Card>
        <BlogEditor
          mode={mode}
          saved={NEW_POST}
          send={createPost}
          onDone={() => navigate(`${panel}/allBlogs`)}
        />
      </Card>
    </>
  );
}
