import { ButtonLink, MenuIcon, useSession } from '@foyer-club/shared';
import { useHydrated } from '@foyer-club/shared/internal';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import styles from './header-account.module.css';
import { SiteMenu } from './site-menu';

/** Log In, which leads back to this page, or the person's own menu. */
export function HeaderAccount(): ReactNode {
  const { status, user } = useSession();
  const { pathname, search } = useLocation();
  const isHydrated = useHydrated();
  // The server knows only part of the query. The fragment stays out, since it can hold a secret.
  const next = pathname + (isHydrated ? search : '');

  return (
    <>
      {status === 'signedOut' && (
        <ButtonLink
          to={SHELL_PATHS.logIn + (next === '/' ? '' : `?${new URLSearchParams({ next })}`)}
          variant="secondary"
          size="sm"
          className={styles.logIn}
          data-drawn={isHydrated ? undefined : ''}
        >
          {t('Log In', { context: 'header' })}
        </ButtonLink>
      )}
      <div className={styles.person}>
        {user && (
          <SiteMenu
            place="inHeader"
            label={t('Personal')}
            buttonLabel={t('Signed in as {name}', { name: user.name })}
            face={() => <MenuIcon name="user" />}
          />
        )}
      </div>
    </>
  );
}
