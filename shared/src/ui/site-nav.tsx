import { ChevronDown } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router';
import { useMenu } from '../platform/menu';
import { useWords } from '../platform/words';
import { IconButton } from './button';
import styles from './site-nav.module.css';

interface SiteNavProps {
  /** List items for this page's own sections. They stand in for the links to its anchors. */
  sections?: ReactNode;
}

/** The links that modules declare for the header. In a narrow window they fold behind a toggle. */
export function SiteNav({ sections }: SiteNavProps): ReactNode {
  const { t } = useWords();
  const { pathname } = useLocation();
  const links = useMenu().filter(
    ({ inHeader, path }) => inHeader && !(sections && path.startsWith(`${pathname}#`)),
  );
  const [open, setOpen] = useState(false);
  const nav = useRef<HTMLElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const listId = useId();

  useEffect(() => {
    if (!open) return;
    const closeFromOutside = ({ target }: Event): void => {
      if (!nav.current?.contains(target as Node)) setOpen(false);
    };
    const types = ['pointerdown', 'focusin'];
    for (const type of types) document.addEventListener(type, closeFromOutside);
    return () => types.forEach((type) => document.removeEventListener(type, closeFromOutside));
  }, [open]);

  if (!sections && links.length === 0) return null;
  return (
    <nav
      ref={nav}
      aria-label={t('Main')}
      className={styles.nav}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <IconButton
        ref={toggle}
        label={t('Toggle navigation')}
        aria-expanded={open}
        aria-controls={listId}
        className={styles.toggle}
        onClick={() => setOpen(!open)}
      >
        <ChevronDown aria-hidden />
      </IconButton>
      <ul id={listId} className={styles.list} onClick={() => setOpen(false)}>
        {sections}
        {links.map(({ path, label }) => (
          <li key={path + label}>
            <Link to={path} aria-current={matchPath(path, pathname) ? 'page' : undefined}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
