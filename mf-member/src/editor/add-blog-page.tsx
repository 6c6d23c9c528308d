import { Card, PageHeading, useNavigate } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import { usePanelPath } from '../panel/use-panel-path';
import { useMemberCreateBlogMutation, type BlogUpload } from '../posts/blogs-api';
import { BlogEditor } from './blog-editor';
import { NEW_POST } from './blog-values';
import { CREATING } from './editor-modes';

// Plain HTTP has no `crypto.randomUUID`.
const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export default function AddBlogPage(): ReactNode {
  const panel = usePanelPath();
  const navigate = useNavigate();
  const [createBlog] = useMemberCreateBlogMutation();
  const [draftId] = useState(newDraftId);

  function send(upload: BlogUpload): Promise<unknown> {
    // If the reply is lost and the writer sends it again, the server knows it for the same post.
    return createBlog({ ...upload, draftId }).unwrap();
  }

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
          send={send}
          onDone={() => navigate(`${panel}/allBlogs`)}
        />
      </Card>
    </>
  );
}
