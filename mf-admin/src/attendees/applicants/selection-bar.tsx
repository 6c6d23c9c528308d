import { Button, type ApplicationList } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { decisions } from './applicant-row';
import type { Decision } from './applications-api';
import styles from './selection-bar.module.css';

interface SelectionBarProps {
  list: ApplicationList;
  offered: Decision[];
  picked: Set<string>;
  pick: (ids: string[], isPicked: boolean) => void;
  onDecide: (decision: Decision) => void;
}

/** Stays in view above the rows, to select many and decide on them at once. */
export function SelectionBar({
  list,
  offered,
  picked,
  pick,
  onDecide,
}: SelectionBarProps): ReactNode {
  const onPage = list.data.map(({ id }) => id);
  const count = list.ids.length;
  return (
    <div className={styles.bar}>
      <label>
        <input
          type="checkbox"
          checked={onPage.every((id) => picked.has(id))}
          onChange={({ target }) => pick(onPage, target.checked)}
        />
        {t('Select this page')}
      </label>
      {count > onPage.length && list.ids.some((id) => !picked.has(id)) && (
        <Button variant="ghost" size="sm" onClick={() => pick(list.ids, true)}>
          {count < list.total
            ? t('Select the first {total}', { total: count })
            : t('Select all {total}', { total: count })}
        </Button>
      )}
      {picked.size > 0 && (
        <Button variant="ghost" size="sm" onClick={() => pick([...picked], false)}>
          {t('Select none')}
        </Button>
      )}
      <div className={styles.actions}>
        <span role="status">
          {picked.size > 0 && t('Selected: {total}', { total: picked.size })}
        </span>
        {offered.map((decision) => (
          <Button
            key={decision}
            size="sm"
            variant={decision === 'approve' ? 'primary' : 'secondary'}
            disabled={picked.size === 0}
            onClick={() => onDecide(decision)}
          >
            {decisions()[decision]}
          </Button>
        ))}
      </div>
    </div>
  );
}
