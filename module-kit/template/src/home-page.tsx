import { Badge, Sentence, SitePage, useClub, useSession } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './home-page.module.css';
import { IdeaForm } from './idea-form';
import { IdeaList } from './idea-list';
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
            text={t('Welcome, <name/>. What should the club do next?')}
            parts={{ name: user?.name ?? t('visitor') }}
          />
        </p>
        <IdeaForm />
      </header>
      <div className={styles.columns}>
        <section>
          <h2>{t('Ideas')}</h2>
          <IdeaList />
        </section>
        <section>
          <h2>{t('Coming up')}</h2>
          <NextEvents />
        </section>
      </div>
    </SitePage>
  );
}
