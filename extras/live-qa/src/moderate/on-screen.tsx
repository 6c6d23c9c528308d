import { Button, Card } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './moderate.module.css';
import type { Moderation } from './use-moderation';

/** It is the same size with and without a question, so the list below stays where it is. */
export function OnScreen({ onScreen, mark, takeOffScreen }: Moderation): ReactNode {
  const common = { size: 'sm', variant: 'secondary', disabled: !onScreen } as const;

  return (
    <Card as="section" aria-label={t('On the screen')} className={styles.onScreen}>
      <div>
        <h3>{t('On the screen')}</h3>
        <p dir="auto" role="status">
          {onScreen?.text ?? t('The questions with the most votes')}
        </p>
      </div>
      <div className={styles.actions}>
        <Button {...common} onClick={() => onScreen && mark(onScreen, { answered: true })}>
          <Check aria-hidden />
          {t('Mark as Answered')}
        </Button>
        <Button {...common} onClick={() => onScreen && takeOffScreen(onScreen)}>
          {t('Take Off')}
        </Button>
      </div>
    </Card>
  );
}
