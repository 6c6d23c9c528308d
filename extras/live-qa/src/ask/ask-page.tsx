import {
  ButtonLink,
  EmptyState,
  PageHeading,
  readFailure,
  SitePage,
  Skeleton,
  useParams,
  Link,
} from '@foyer-club/shared';
import { Loaded, MayCreate, useEvent } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { MessagesSquare, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../data';
import styles from './ask.module.css';
import { Board } from './board';

const OFF = ['module_off', 'module_off_for_event'];

/** The board for those who may read it, and for anybody else the reason why not. */
function Entrance({ event }: { event: string }): ReactNode {
  // Not live: the board's list tells when the module goes off, and each live read costs 500 times.
  const may = useMay('questions', { event });
  const toEvent = <ButtonLink to={`/events/${event}`}>{t('Go to the Event')}</ButtonLink>;

  if (OFF.includes(readFailure(may.error, '').code ?? ''))
    return (
      <EmptyState
        icon={<MessagesSquare />}
        title={t('This event has no Q&A right now')}
        action={toEvent}
      />
    );

  return (
    <Loaded read={may} loading={<Skeleton height="24rem" />}>
      {({ is, reason }) => {
        if (is.some((who) => ['holder', 'host', 'admin'].includes(who)))
          return <Board event={event} may={may} />;
        const isSignedOut = reason === 'not_signed_in';
        return (
          <EmptyState
            icon={<Ticket />}
            title={t('The Q&A is for ticket holders')}
            action={isSignedOut ? <MayCreate may={may} /> : toEvent}
          >
            {t('With a ticket for this event, you can ask questions and vote.')}
          </EmptyState>
        );
      }}
    </Loaded>
  );
}

export default function AskPage(): ReactNode {
  const { id = '' } = useParams();
  const event = useEvent(id);

  return (
    <SitePage>
      <div className={styles.page}>
        <PageHeading
          title={t('Live Q&A')}
          lead={
            event.data ? (
              <Link to={`/events/${id}`} dir="auto">
                {event.data.title}
              </Link>
            ) : (
              '\u00a0'
            )
          }
        />
        <Entrance key={id} event={id} />
      </div>
    </SitePage>
  );
}
