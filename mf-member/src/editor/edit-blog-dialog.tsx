import { Dialog, ErrorState, readFailure, Skeleton, toast, type Blog } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { readDrafts } from '../drafts/draft-store';
import { DeletedPostNotice } from '../drafts/deleted-post-notice';
import { useMemberGetBlogQuery, useMemberUpdateBlogMutation } from '../posts/blogs-api';
import { mayChange } from '../posts/may-change';
import { editOfPost } from './blog-edit';
import { BlogEditor } from './blog-editor';
import { valuesOf } from './blog-values';
import styles from './edit-blog-dialog.module.css';
import { editing } from './editor-modes';

interface EditBlogDialogProps {
  postId: string;
  onClose: () => void;
}

export function EditBlogDialog({ postId, onClose }: EditBlogDialogProps): ReactNode {
  const user = useUser();
  const { currentData: post, error, refetch } = useMemberGetBlogQuery(postId);
  const isDeleted = readFailure(error, '').status === 404;

  async function leave(): Promise<void> {
    onClose();
    if (!(await readDrafts(user.id)).some((draft) => draft.postId === postId)) return;
    const way = isDeleted ? t('Add Blog offers it as a new post.') : t('Edit the post to go on.');
    toast.info(`${t('Your changes are kept as a draft.')} ${way}`);
  }

  function body(): ReactNode {
    if (post && mayChange(user, post)) return <EditForm post={post} onDone={onClose} />;
    if (post) return <ErrorState message={t('Only its author or an admin can edit this post.')} />;
    if (!error) return <Skeleton height="36rem" />;
    const { message } = readFailure(error, t('Failed to load blog'));
    return <ErrorState message={message} onRetry={refetch} />;
  }

  return (
    <Dialog title={t('Edit Blog')} onClose={() => void leave()} className={styles.dialog}>
      {isDeleted && <DeletedPostNotice postId={postId} />}
      {body()}
    </Dialog>
  );
}

function EditForm({ post, onDone }: { post: Blog; onDone: () => void }): ReactNode {
  const [updateBlog] = useMemberUpdateBlogMutation();
  // The post is read again when the network comes back, which must not restart the form.
  const [mode] = useState(editing);
  const [base] = useState(post);
  const [saved] = useState(() => valuesOf(post));
  return (
    <BlogEditor
      mode={mode}
      postId={post.id}
      saved={saved}
      send={({ form, onProgress }, agreed, outdated) =>
        updateBlog({
          id: post.id,
          form: { ...editOfPost(base, form, outdated), agreed },
          onProgress,
        }).unwrap()
      }
      onDone={onDone}
    />
  );
}
