import { Brand, ButtonLink, Sentence, useClub } from '@foyer-club/shared';
import { LanguageSwitch } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyboardCorner } from '../artwork/keyboard-corner';
import styles from './account-layout.module.css';

interface AccountLayoutProps {
  title: string;
  lead: ReactNode;
  /** The way to a neighbouring screen, under the form. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The account screens' frame: the form, and on wide screens the artwork beside it. */
export function AccountLayout({ title, lead, footer, children }: AccountLayoutProps): ReactNode {
  const { name } = useClub();
  return (
    <div className={styles.layout}>
      <header className={styles.header} data-menu-dock>
        <Brand />
        <ButtonLink to="/" variant="ghost" size="sm" className={styles.home}>
          <ArrowLeft aria-hidden />
          {t('Back to Home')}
        </ButtonLink>
        <LanguageSwitch />
      </header>
      <main className={styles.main}>
        <h1>{title}</h1>
        <p className={styles.lead}>{lead}</p>
        {children}
        {footer && <p className={styles.footer}>{footer}</p>}
      </main>
      <aside className={styles.poster} data-scheme="dark">
        <p className={styles.slogan}>
          <Sentence text={t('Your key to everything at <name/>.')} parts={{ name }} />
        </p>
        <p className={styles.promise}>
          {t(
            'Register for an event in a tap, keep the ticket on your phone, and walk straight in.',
          )}
        </p>
        <div className={styles.artwork}>
          <KeyboardCorner />
        </div>
      </aside>
    </div>
  );
}
