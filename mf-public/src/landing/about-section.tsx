import { Card, useClub } from '@foyer-club/shared';
import { TypedText } from '@foyer-club/shared/internal';
import { Compass, Crosshair, Flag, Telescope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keycap } from '../frame/keycap';
import styles from './about-section.module.css';
import { LandingSection } from './landing-section';

const STATEMENTS = [
  { key: 'mission', title: 'Our Mission', Icon: Compass },
  { key: 'goal', title: 'Our Goal', Icon: Flag },
  { key: 'vision', title: 'Our Vision', Icon: Telescope },
] as const;

/** What the club says of itself in its settings. A text that was left empty is left out. */
export function AboutSection(): ReactNode {
  const { name, about } = useClub();
  const targeting = about.targeting && (
    <p className={styles.targeting}>
      <Crosshair size={18} aria-hidden />
      <span>{`Current Targeting: ${about.targeting}`}</span>
    </p>
  );
  return (
    <LandingSection
      id="about"
      kicker="Who we are"
      title={
        <>
          About <bdi>{name}</bdi>
        </>
      }
      actions={targeting}
    >
      <div className={styles.statements}>
        {STATEMENTS.filter(({ key }) => about[key]).map(({ key, title, Icon }) => (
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
