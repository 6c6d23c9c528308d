import { Button } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import styles from './module-details.module.css';

const AT_FIRST = 5;

/** The start of a newest-first list with the items that `keep` names, and a button for the rest. */
export function useNewest<Item>(
  items: Item[],
  labels: { all: string; fewer: string },
  keep?: (item: Item) => boolean,
): [shown: Item[], toggle: ReactNode] {
  const [showsAll, setShowsAll] = useState(false);
  const few = items.filter((item, index) => index < AT_FIRST || keep?.(item));
  return [
    showsAll ? items : few,
    few.length < items.length && (
      <Button
        variant="ghost"
        size="sm"
        className={styles.more}
        onClick={() => setShowsAll(!showsAll)}
      >
        {showsAll ? labels.fewer : labels.all}
      </Button>
    ),
  ];
}
