import { EmptyState, Skeleton, useParams } from '@foyer-club/shared';
import { Loaded, useEvent } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportButtons } from '../data';
import { Average } from './average';
import { Comments } from './comments';
import { Distribution } from './distribution';
import styles from './results.module.css';
import { Section } from './section';
import { useTally } from './use-tally';
import { whyEmpty } from './why-empty';

export default function ResultsTab(): ReactNode {
  const { id = '' } = useParams();
  const event = useEvent(id).data;
  const read = useTally(id);

  return (
    <div className={styles.results}>
      <Loaded read={read} loading={<Skeleton height="15rem" />}>
        {(tally) =>
          tally.responses === 0 ? (
            <EmptyState icon={<Star />} title={t('No responses yet')}>
              {whyEmpty(event)}
            </EmptyState>
          ) : (
            <>
              <Section
                title={t('Ratings')}
                action={<ExportButtons collection="ratings" where={{ event: id }} />}
              >
                <div className={styles.figures}>
                  <Average tally={tally} />
                  <Distribution tally={tally} />
                </div>
              </Section>
              <Comments key={id} event={id} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
