import type { ReactNode } from 'react';
import type { ScanState } from '../checking/use-scans';
import styles from './door-page.module.css';

interface StatusLineProps {
  step: ScanState['step'];
  /** Whether the last code is still in front of the camera, and so being ignored. */
  isHolding: boolean;
}

function statusOf({ step, isHolding }: StatusLineProps): string {
  if (step === 'needsEvent') return 'Select the event you want to scan.';
  if (step === 'checking') return 'Checking the ticket...';
  return isHolding ? 'Show the next ticket' : 'Scan QR Code';
}

export function StatusLine(props: StatusLineProps): ReactNode {
  return (
    <p role="status" className={styles.status} data-step={props.step}>
      {statusOf(props)}
    </p>
  );
}
