import { MenuIcon, useSession } from '@foyer-club/shared';
import { useMenu } from '@foyer-club/shared/host';
import { LanguageSwitch } from '@foyer-club/shared/internal';
import { nameRole, SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { LogIn, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import styles from './menu-entries.module.css';

interface MenuEntriesProps {
  onChoose: () => void;
  onLogOut: () => void;
}

export function MenuEntries({ onChoose, onLogOut }: MenuEntriesProps): ReactNode {
  const { status, user } = useSession();
  const declared = useMenu();

  function link(path: string, label: string, icon: ReactNode, inHeader?: boolean): ReactNode {
    // An anchor is not the current page, though its path may be.
    const Entry = path.includes('#') ? Link : NavLink;
    return (
      <li key={path + label} className={inHeader ? styles.inHeader : undefined}>
        <Entry to={path} className={styles.entry} onClick={onChoose}>
          {icon}
          {label}
        </Entry>
      </li>
    );
  }

  function leave(): void {
    onChoose();
    onLogOut();
  }

  return (
    <>
      {user && (
        <p className={styles.person}>
          <strong dir="auto">{user.name}</strong>
          <span>{nameRole(user.role)}</span>
        </p>
      )}
      <ul className={styles.entries}>
        {link('/', t('Home'), <MenuIcon name="home" />)}
        {declared.map(({ path, label, icon, inHeader }) =>
          link(path, label, <MenuIcon name={icon} />, inHeader),
        )}
        {status === 'signedOut' && link(SHELL_PATHS.logIn, t('Log In'), <LogIn aria-hidden />)}
        {status === 'signedOut' &&
          link(SHELL_PATHS.signUp, t('Sign Up'), <MenuIcon name="user-plus" />)}
        <li>
          <LanguageSwitch className={styles.entry} />
        </li>
        {user && (
          <li>
            <button type="button" className={styles.entry} onClick={leave}>
              <LogOut aria-hidden />
              {t('Log Out')}
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
