import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import styles from './code-log-in.module.css';

export interface AddressShown {
  email: string;
  onChangeAddress: () => void;
}

/** A step's title, over the address that it is about. */
export function StepHeading({
  title,
  email,
  onChangeAddress,
}: AddressShown & { title: string }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.heading}>
      <h2>{title}</h2>
      <p>
        <bdi dir="ltr">{email}</bdi>
        <button type="button" className={styles.link} onClick={onChangeAddress}>
          {t('Change address')}
        </button>
      </p>
    </div>
  );
}
