import { Badge, Sentence, SitePage, useClub, useSession } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './home-page.module.css';
import { NextEvents } from './next-events';

export default function HomePage(): ReactNode {
  const club = useClub();
  const { user } = useSession();

  return (
    <SitePage>
      <header className={styles.hero}>
        <Badge tone="accent">{t('New at {club}', { club: club.name })}</Badge>
        <h1>Sample Module</h1>
        <p>
          <Sentence
            text={t('Welcome, <name/>. Here is what is coming up.')}
            parts={{ name: user?.name ?? t('visitor') }}
          />
        </p>
      </header>
      <NextEvents />
    </SitePage>
  );
}
