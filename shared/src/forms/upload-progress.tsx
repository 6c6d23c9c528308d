import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import styles from './upload-progress.module.css';

/** How far an upload is. `progress` runs from 0 to 1, as a call's `onProgress` reports it. */
export function UploadProgress({ progress }: { progress: number }): ReactNode {
  const { t } = useWords();
  const percent = Math.floor(progress * 100);
  return (
    <div className={styles.upload}>
      <progress aria-label={t('Upload')} max={100} value={percent} />
      <span>{percent < 100 ? t('Uploading {percent}%', { percent }) : t('Processing...')}</span>
    </div>
  );
}
