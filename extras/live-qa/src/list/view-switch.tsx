import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './list.module.css';
import { wordsOf, type View } from './views';

interface ViewSwitchProps {
  views: View[];
  view: View;
  onChange: (view: View) => void;
}

export function ViewSwitch({ views, view, onChange }: ViewSwitchProps): ReactNode {
  return (
    <div role="group" aria-label={t('Which questions')} className={styles.views}>
      {views.map((one) => (
        <button key={one} type="button" aria-pressed={one === view} onClick={() => onChange(one)}>
          {wordsOf(one).label}
        </button>
      ))}
    </div>
  );
}
