import { Notice, Prose, readFailure, skipToken } from '@foyer-club/shared';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { useEffect, useId, useState, type MouseEvent, type ReactNode } from 'react';
import { useMemberPreviewBlogQuery } from '../../posts/blogs-api';
import styles from './live-preview.module.css';

const PAUSE_MS = 300;

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** Trying a link must not take the writer away from the editor. */
function openLinksAside(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (link) link.target = '_blank';
}

/** The text as readers will see it, rendered by the server as saving would. */
export function LivePreview({ source }: { source: string }): ReactNode {
  const labelId = useId();
  const settled = useAfterPause(source);
  const isBlank = settled.trim() === '';
  const isSendable = !isBlank && settled.length <= LIMITS.blogContentLength;
  // `data` is the last good reply, so the preview does not blink between two.
  const { data, error } = useMemberPreviewBlogQuery(isSendable ? settled : skipToken);

  return (
    <section aria-labelledby={labelId} className={styles.preview}>
      <p id={labelId} className={styles.label}>
        {t('Preview')}
      </p>
      <div className={styles.sheet} onClick={openLinksAside}>
        {error && (
          <Notice tone="warning">
            {t('The preview is out of date.')}{' '}
            {readFailure(error, t('The site cannot be reached.')).message}
          </Notice>
        )}
        {data && !isBlank && <Prose html={data.html} />}
        {isBlank && <p className={styles.blank}>{t('Your post appears here as you write.')}</p>}
      </div>
    </section>
  );
}
