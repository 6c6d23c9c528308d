import { IconButton, Link, NavLink, useLocation } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Menu, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import styles from './public-nav.module.css';
import { SectionButtons } from './section-buttons';
import { sections } from './sections';

/** The landing page's sections and the blog. In a narrow window it folds behind a toggle. */
export function PublicNav(): ReactNode {
  const { pathname } = useLocation();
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
        {open ? <X aria-hidden /> : <Menu aria-hidden />}
      </IconButton>
      <ul id={listId} className={styles.list} onClick={() => setOpen(false)}>
        {pathname === '/' ? (
          <SectionButtons />
        ) : (
          sections().map(({ id, label }) => (
            <li key={id}>
              <Link to={id === 'home' ? '/' : `/#${id}`}>{label}</Link>
            </li>
          ))
        )}
        <li className={styles.apart}>
          <NavLink to="/blogs">{t('Blog')}</NavLink>
        </li>
      </ul>
    </nav>
  );
}
