import type { ReactNode } from 'react';
import styles from './upload-progress.module.css';

/** How far an upload is. `progress` runs from 0 to 1, as a call's `onProgress` reports it. */
export function UploadProgress({ progress }: { progress: number }): ReactNode {
  const percent = Math.floor(progress * 100);
  return (
    <div className={styles.upload}>
      <progress aria-label="Upload" max={100} value={percent} />
      <span>{percent < 100 ? `Uploading ${percent}%` : 'Processing...'}</span>
    </div>
  );
}
