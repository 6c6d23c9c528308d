import { Button, IconButton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Ellipsis, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './action-menu.module.css';

interface ActionMenuProps {
  /** Links that come before the deletion. */
  children?: ReactNode;
  deleteLabel: string;
  onDelete: () => void;
}

/** What is rarely done to a page's subject. It is no popover, since Safari 16 has none. */
export function ActionMenu({ children, deleteLabel, onDelete }: ActionMenuProps): ReactNode {
  const menu = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);

  function leave(): void {
    toggle.current?.focus();
    setOpen(false);
  }

  useEffect(() => {
    if (!open) return;
    function closeOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) setOpen(false);
    }
    const types = ['pointerdown', 'keyup'];
    for (const type of types) document.addEventListener(type, closeOutside);
    return () => types.forEach((type) => document.removeEventListener(type, closeOutside));
  }, [open]);

  return (
    <div ref={menu} className={styles.menu} onKeyDown={({ key }) => key === 'Escape' && leave()}>
      <IconButton
        ref={toggle}
        label={t('More actions')}
        variant="secondary"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Ellipsis aria-hidden />
      </IconButton>
      {open && (
        <div className={styles.actions}>
          {children}
          <Button
            variant="ghost"
            className={styles.danger}
            onClick={() => {
              leave();
              onDelete();
            }}
          >
            <Trash2 aria-hidden />
            {deleteLabel}
          </Button>
        </div>
      )}
    </div>
  );
}
