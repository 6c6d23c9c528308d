import { Sentence, Slot, useClub } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Countdown } from '../countdown/countdown';
import { HeroActions } from './hero-actions';
import { HeroArtwork } from './hero-artwork';
import styles from './hero-section.module.css';

export function HeroSection(): ReactNode {
  const { name } = useClub();
  return (
    <section id="home" tabIndex={-1} data-scheme="dark" className={styles.hero}>
      <div>
        <h1 className={styles.welcome}>
          <Sentence text={t('Welcome to <name/>')} parts={{ name }} />
        </h1>
        <p className={styles.slogan}>{t('Discover Our Next Big Event')}</p>
        <div className={styles.lead}>
          <p className={styles.promise}>
            {t('Register in a tap, keep the ticket on your phone, and walk straight in.')}
          </p>
          <div className={styles.fills}>
            <Slot name="landing-hero" props={{}} />
          </div>
        </div>
        <div className={styles.actions}>
          <HeroActions />
        </div>
      </div>
      <Countdown />
      <HeroArtwork />
    </section>
  );
}
