import {
  Button,
  Card,
  ClosedNotice,
  EventCover,
  EventOverview,
  eventPlace,
  SitePage,
  useCheckTicketStatusQuery,
  useClub,
  useGetEventQuery,
  useNavigate,
  useParams,
  useSession,
  type ClubEvent,
} from '@foyer-club/shared';
import { formatDate, formatDateTime, formatPrice, formatTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useQuizTicketCountQuery } from './quiz-api';
import styles from './round-page.module.css';

function Player({ event, userId }: { event: ClubEvent; userId: string }): ReactNode {
  const { data: used } = useQuizTicketCountQuery(userId);
  const { data: status } = useCheckTicketStatusQuery({ eventId: event.id, userId });
  return (
    <>
      {used && <p>Events attended: {used.count}</p>}
      {status?.isPurchased && <p>You may play this round.</p>}
    </>
  );
}

export default function RoundPage(): ReactNode {
  const { id = '' } = useParams();
  const { user } = useSession();
  const { timeZone } = useClub();
  const navigate = useNavigate();
  const { data: round } = useGetEventQuery(id);

  return (
    <SitePage>
      <EventOverview eventId={id}>
        {(event) => (
          <Card className={styles.round}>
            <p title={formatDateTime(event.date, timeZone)}>
              Played at {eventPlace(event)} on {formatDate(event.date, timeZone)} at{' '}
              {formatTime(event.date, timeZone)}, for {formatPrice(event.price, event.currency)}
            </p>
            {event.registrationState !== 'open' && <ClosedNotice event={event} />}
            {user && <Player event={event} userId={user.id} />}
            <Button variant="secondary" size="sm" onClick={() => navigate('/quiz')}>
              All rounds
            </Button>
          </Card>
        )}
      </EventOverview>
      {round && <EventCover coverImage={round.coverImage} sizes="20rem" />}
    </SitePage>
  );
}
