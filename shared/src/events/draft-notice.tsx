import type { ReactNode } from 'react';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { Notice } from '../ui/notice';
import styles from './event-sheet.module.css';

/** Tells a host that nobody else can open this page yet. */
export function DraftNotice({ publishAt }: { publishAt?: string }): ReactNode {
  const { t, formatDateTime } = useWords();
  const { timeZone } = useClub();
  return (
    <Notice tone="warning" className={styles.draft}>
      <strong>{t('This is a preview of a draft.')}</strong>{' '}
      {publishAt
        ? t('It becomes public on {date}.', { date: formatDateTime(publishAt, timeZone) })
        : t('Only its hosts and admins can see it.')}
    </Notice>
  );
}
