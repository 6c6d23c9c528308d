import { Card, Sentence, useClub } from '@foyer-club/shared';
import { t, type About } from '@foyer-club/shared/rules';
import { TypedText } from '@foyer-club/shared/internal';
import { Compass, Crosshair, Flag, Telescope, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './about-section.module.css';
import { LandingSection } from './landing-section';

const statements = (): { key: keyof About; title: string; Icon: LucideIcon }[] => [
  { key: 'mission', title: t('Our Mission'), Icon: Compass },
  { key: 'goal', title: t('Our Goal'), Icon: Flag },
  { key: 'vision', title: t('Our Vision'), Icon: Telescope },
];

/** What the club says of itself in its settings. A text that was left empty is left out. */
export function AboutSection(): ReactNode {
  const { name, about } = useClub();
  const targeting = about.targeting && (
    <p className={styles.targeting}>
      <Crosshair size={18} aria-hidden />
      <span>{t('Current Targeting: {audience}', { audience: about.targeting })}</span>
    </p>
  );
  return (
    <LandingSection
      id="about"
      kicker={t('Who we are')}
      title={<Sentence text={t('About <name/>')} parts={{ name }} />}
      actions={targeting}
    >
      <div className={styles.statements}>
        {statements()
          .filter(({ key }) => about[key])
          .map(({ key, title, Icon }) => (
            <Card key={key} className={styles.statement}>
              <Keycap>
                <Icon />
              </Keycap>
              <h3>{title}</h3>
              <p>
                <TypedText text={about[key]} />
              </p>
            </Card>
          ))}
      </div>
    </LandingSection>
  );
}
