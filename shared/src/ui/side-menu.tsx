import { ChevronDown } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router';
import { useSideMenu } from '../platform/side-menu';
import { useWords } from '../platform/words';
import { Button } from './button';
import { MenuIcon } from './menu-icon';
import styles from './side-menu.module.css';

interface SideMenuProps {
  panel: string;
  title: string;
  home?: string;
}

/** A panel's links: a column on wide screens, and folded behind a button on phones. */
export function SideMenu({ panel, title, home = panel }: SideMenuProps): ReactNode {
  const { t } = useWords();
  const entries = useSideMenu(panel);
  const { pathname } = useLocation();
  const here = matchPath(panel, pathname) ? home : pathname;
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  const listId = useId();

  function fold(): void {
    // The link that has the focus is about to be hidden.
    if (open) toggle.current?.focus();
    setOpen(false);
  }

  return (
    <nav
      aria-labelledby={titleId}
      className={styles.menu}
      onKeyDown={({ key }) => key === 'Escape' && fold()}
    >
      <div className={styles.pinned}>
        <p id={titleId} className={styles.title}>
          {title}
        </p>
        <Button
          ref={toggle}
          variant="secondary"
          aria-expanded={open}
          aria-controls={listId}
          className={styles.toggle}
          onClick={() => setOpen(!open)}
        >
          {t('Pages')}
          <ChevronDown aria-hidden />
        </Button>
        <ul id={listId} className={styles.list}>
          {entries.map(({ path, label, icon }) => (
            <li key={path}>
              <Link
                to={path}
                aria-current={matchPath({ path, end: path === panel }, here) ? 'page' : undefined}
                className={styles.link}
                onClick={fold}
              >
                <MenuIcon name={icon} size={17} />
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
