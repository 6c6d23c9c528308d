import { ButtonLink, Skeleton, type SlotProps } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Average } from './average';
import styles from './results.module.css';
import { Section } from './section';
import { useTally } from './use-tally';
import { whyEmpty } from './why-empty';

export default function HubSummary({ event }: SlotProps['event-hub']): ReactNode {
  const read = useTally(event.id);
  const link = (
    <ButtonLink to={`/manage/events/${event.id}/feedback`} variant="secondary" size="sm">
      {t('See Results')}
    </ButtonLink>
  );

  return (
    <Section title={t('Feedback')} action={link}>
      <Loaded read={read} loading={<Skeleton height="3rem" />}>
        {(tally) =>
          tally.responses > 0 ? (
            <Average tally={tally} />
          ) : (
            <div>
              <p>{t('No responses yet')}</p>
              <p className={styles.note}>{whyEmpty(event)}</p>
            </div>
          )
        }
      </Loaded>
    </Section>
  );
}
