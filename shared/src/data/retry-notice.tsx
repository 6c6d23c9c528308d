import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import styles from './notices.module.css';

interface RetryNoticeProps {
  message: string;
  onRetry: () => void;
}

export function RetryNotice({ message, onRetry }: RetryNoticeProps): ReactNode {
  const { t } = useWords();
  return (
    <Notice tone="warning">
      <div className={styles.row}>
        {message}
        <Button variant="secondary" size="sm" onClick={onRetry}>
          {t('Try again')}
        </Button>
      </div>
    </Notice>
  );
}
