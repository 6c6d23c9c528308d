import { ButtonLink, Notice } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import styles from '../editor/offer.module.css';
import { usePanelPath } from '../panel/use-panel-path';
import { readDrafts } from './draft-store';

/** Shows the way to the draft of a deleted post, if there is one. */
export function DeletedPostNotice({ postId }: { postId: string }): ReactNode {
  const userId = useUser().id;
  const panel = usePanelPath();
  const [hasDraft, setHasDraft] = useState(false);
  useEffect(() => {
    void readDrafts(userId).then((drafts) =>
      setHasDraft(drafts.some((draft) => draft.postId === postId)),
    );
  }, [userId, postId]);

  return (
    hasDraft && (
      <Notice tone="warning" className={styles.notice}>
        <div className={styles.offer}>
          <p>{t('This post has been deleted. Your draft is kept, and can become a new post.')}</p>
          <ButtonLink variant="secondary" size="sm" to={`${panel}/addBlog`}>
            {t('Go to Add Blog')}
          </ButtonLink>
        </div>
      </Notice>
    )
  );
}
