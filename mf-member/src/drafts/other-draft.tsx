import { Button, Notice, readFailure, Sentence } from '@foyer-club/shared';
import { useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from '../editor/offer.module.css';
import { useMemberGetBlogQuery } from '../posts/blogs-api';
import type { StoredDraft } from './draft-store';

interface OtherDraftProps {
  draft: StoredDraft;
  /** The post that the editor shows, if it is not a new one. */
  postId?: string;
  onOpen: (draft: StoredDraft) => Promise<void>;
}

/** Offers a draft from another tab, or one whose post has been deleted. */
export function OtherDraft({ draft, postId, onOpen }: OtherDraftProps): ReactNode {
  const { isSubmitting } = useFormikContext();
  const isOfAnotherPost = draft.postId !== postId;
  const { error } = useMemberGetBlogQuery(draft.postId ?? '', { skip: !isOfAnotherPost });
  if (isOfAnotherPost && readFailure(error, '').status !== 404) return null;

  const title = (draft.changes.title ?? draft.base?.title) || t('Untitled');
  return (
    <Notice className={styles.notice}>
      <div className={styles.offer}>
        <p>
          <Sentence
            text={
              isOfAnotherPost
                ? t('You have a draft of a deleted post: <title/>')
                : t('You have another draft: <title/>')
            }
            parts={{ title }}
          />
        </p>
        <Button
          variant="secondary"
          size="sm"
          disabled={isSubmitting}
          onClick={() => void onOpen(draft)}
        >
          {t('Open draft')}
        </Button>
      </div>
    </Notice>
  );
}
