import { ConfirmDialog, readFailure, toast, type Blog } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { readDrafts, takeDraft } from '../drafts/draft-store';
import { useMemberDeleteBlogMutation } from '../posts/blogs-api';

interface DeleteBlogDialogProps {
  post: Blog;
  onClose: () => void;
}

export function DeleteBlogDialog({ post, onClose }: DeleteBlogDialogProps): ReactNode {
  const user = useUser();
  const [deleteBlog, { isLoading, error }] = useMemberDeleteBlogMutation();
  const failure = error && readFailure(error, '');

  async function confirm(): Promise<void> {
    if ((await deleteBlog(post.id)).error) return;
    toast.success(BLOG_MESSAGES.deleted());
    onClose();
    for (const draft of await readDrafts(user.id)) {
      if (draft.postId === post.id) await takeDraft(draft);
    }
  }

  return (
    <ConfirmDialog
      title={t('Confirm Deletion')}
      confirmLabel={t('Delete')}
      busy={isLoading}
      failure={
        failure && (
          <>
            <p>
              {failure.status
                ? t('Failed to delete the blog.')
                : t('An error occurred while deleting the blog.')}
            </p>
            {failure.message && <p>{failure.message}</p>}
            {!failure.status && (
              <p>{t('No answer came, so this may have gone through all the same.')}</p>
            )}
          </>
        )
      }
      onConfirm={confirm}
      onClose={onClose}
    >
      <p dir="auto">
        <strong>{post.title}</strong>
      </p>
      <p>{t('Are you sure you want to delete this blog? This action cannot be undone.')}</p>
    </ConfirmDialog>
  );
}
