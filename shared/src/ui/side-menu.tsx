import { useEffect, useId, useRef, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { useSideMenu } from '../platform/side-menu';
import { MenuIcon } from './menu-icon';
import styles from './side-menu.module.css';

/** A panel's links: a column on wide screens, and a strip that scrolls sideways on phones. */
export function SideMenu({ panel, title }: { panel: string; title: string }): ReactNode {
  const entries = useSideMenu(panel);
  const { pathname } = useLocation();
  const titleId = useId();
  const listRef = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const list = listRef.current;
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list || !current) return;
    list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  }, [pathname]);

  return (
    <nav aria-labelledby={titleId} className={styles.menu}>
      <div className={styles.pinned}>
        <p id={titleId} className={styles.title}>
          {title}
        </p>
        <ul ref={listRef} className={styles.list}>
          {entries.map(({ path, label, icon }) => (
            <li key={path}>
              <NavLink to={path} end={path === panel} className={styles.link}>
                <MenuIcon name={icon} size={17} />
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
