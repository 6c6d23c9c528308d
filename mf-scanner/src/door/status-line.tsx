import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { ScanState } from '../checking/use-scans';
import styles from './door-page.module.css';

interface StatusLineProps {
  step: ScanState['step'];
  /** Whether the last code is still in front of the camera, and so being ignored. */
  isHolding: boolean;
}

function statusOf({ step, isHolding }: StatusLineProps): string {
  if (step === 'needsEvent') return t('Select the event you want to scan.');
  if (step === 'checking') return t('Checking the ticket...');
  return isHolding ? t('Show the next ticket') : t('Scan QR Code');
}

export function StatusLine(props: StatusLineProps): ReactNode {
  return (
    <p role="status" className={styles.status} data-step={props.step}>
      {statusOf(props)}
    </p>
  );
}
