import { Menu, X } from 'lucide-react';
import { useDeferredValue, useId, useRef, type ReactNode } from 'react';
import { useLogOut } from '../session/use-log-out';
import styles from './floating-menu.module.css';
import { MenuEntries } from './menu-entries';

/** The site's menu, in the corner that a thumb reaches. The popover brings Escape and focus order. */
export function FloatingMenu(): ReactNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const logOut = useLogOut();
  // The entries grow with the number of modules, and the first frame does not show them.
  const hasEntries = useDeferredValue(true, false);

  return (
    <nav aria-label="Site" className={styles.menu}>
      <button type="button" aria-label="Menu" popoverTarget={id} className={styles.toggle}>
        <Menu aria-hidden className={styles.whenClosed} />
        <X aria-hidden className={styles.whenOpen} />
      </button>
      <div id={id} ref={panel} popover="auto" className={styles.panel}>
        {hasEntries && (
          <MenuEntries onChoose={() => panel.current?.hidePopover()} onLogOut={logOut.start} />
        )}
      </div>
      {logOut.question}
    </nav>
  );
}
