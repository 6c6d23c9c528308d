import { Dialog, ErrorState, readFailure, Skeleton, toast, type Blog } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { useState, type ReactNode } from 'react';
import { draftKey, readDraft } from '../drafts/draft-store';
import { useMemberGetBlogQuery, useMemberUpdateBlogMutation } from '../posts/blogs-api';
import { mayChange } from '../posts/may-change';
import { BlogEditor } from './blog-editor';
import { valuesOf } from './blog-values';
import styles from './edit-blog-dialog.module.css';
import { EDITING } from './editor-modes';

interface EditBlogDialogProps {
  postId: string;
  onClose: () => void;
}

export function EditBlogDialog({ postId, onClose }: EditBlogDialogProps): ReactNode {
  const user = useUser();
  const { currentData: post, error, refetch } = useMemberGetBlogQuery(postId);

  async function leave(): Promise<void> {
    onClose();
    const draft = await readDraft(draftKey(user.id, postId)).catch(() => undefined);
    if (draft) toast.info('Your changes are kept as a draft. Edit the post to go on.');
  }

  function body(): ReactNode {
    if (post && mayChange(user, post)) return <EditForm post={post} onDone={onClose} />;
    if (post) return <ErrorState message="Only its author or an admin can edit this post." />;
    if (!error) return <Skeleton height="36rem" />;
    const { message } = readFailure(error, 'Failed to load blog');
    return <ErrorState message={message} onRetry={refetch} />;
  }

  return (
    <Dialog title="Edit Blog" onClose={() => void leave()} className={styles.dialog}>
      {body()}
    </Dialog>
  );
}

function EditForm({ post, onDone }: { post: Blog; onDone: () => void }): ReactNode {
  const [updateBlog] = useMemberUpdateBlogMutation();
  // The post is read again when the network comes back, which must not restart the form.
  const [saved] = useState(() => valuesOf(post));
  return (
    <BlogEditor
      mode={EDITING}
      postId={post.id}
      saved={saved}
      send={(upload) => updateBlog({ id: post.id, ...upload }).unwrap()}
      onDone={onDone}
    />
  );
}
