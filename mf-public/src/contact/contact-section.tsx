import { Card } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LandingSection } from '../landing/landing-section';
import { ContactArtwork } from './contact-artwork';
import styles from './contact-section.module.css';
import { LazyContactForm } from './lazy-contact-form';

export function ContactSection(): ReactNode {
  return (
    <LandingSection id="contact" kicker={t('Say hello')} title={t('Get In Touch With Us')}>
      <Card flush className={styles.contact}>
        <div data-scheme="dark" className={styles.invitation}>
          <ContactArtwork />
          <div>
            <p className={styles.pitch}>
              {t('Got a question, a talk to give or a project to show?')}
            </p>
            <p className={styles.promise}>
              {t(
                'Your message goes straight to the students who run the club, and they answer by e-mail.',
              )}
            </p>
          </div>
        </div>
        <LazyContactForm />
      </Card>
    </LandingSection>
  );
}
