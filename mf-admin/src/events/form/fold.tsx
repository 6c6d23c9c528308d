import { useFormikContext } from '@foyer-club/shared/forms';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './fold.module.css';

interface FoldProps {
  icon: LucideIcon;
  title: string;
  /** What is set inside, in a word or two. */
  status?: string;
  holdsValue: boolean;
  children: ReactNode;
}

/** Fields that most events leave as they are. It opens for a value or an error, and never shuts itself. */
export function Fold({ icon: Icon, title, status, holdsValue, children }: FoldProps): ReactNode {
  const fold = useRef<HTMLDetailsElement>(null);
  // Draws it again whenever the form's errors may have changed.
  useFormikContext();

  useLayoutEffect(() => {
    if (holdsValue && fold.current) fold.current.open = true;
  }, [holdsValue]);

  // Before the form moves the focus to a problem, which it cannot do to a folded field.
  useLayoutEffect(() => {
    if (fold.current?.querySelector('[aria-invalid="true"]')) fold.current.open = true;
  });

  return (
    <details ref={fold} className={styles.fold}>
      <summary>
        <Icon aria-hidden />
        <span className={styles.title}>{title}</span>
        <span className={styles.status}>{status}</span>
        <ChevronDown aria-hidden className={styles.chevron} />
      </summary>
      <div className={styles.inside}>{children}</div>
    </details>
  );
}
