import { LinkedText } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './host-message.module.css';

export function HostMessage({ message }: { message: string | undefined }): ReactNode {
  if (!message) return null;
  return (
    <figure className={styles.message}>
      <figcaption>{t('From the hosts')}</figcaption>
      <blockquote dir="auto">
        <LinkedText text={message} />
      </blockquote>
    </figure>
  );
}
