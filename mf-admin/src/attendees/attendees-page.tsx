import {
  ButtonLink,
  PageHeading,
  readFailure,
  skipToken,
  useClub,
  useGetEventQuery,
  useSearchParams,
} from '@foyer-club/shared';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListPath } from '../events/list/from-list';
import { NoSuchEvent } from '../events/no-such-event';
import { MessageAttendees } from '../mail/message-attendees';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { AttendeesSection } from './attendees-section';

export default function AttendeesPage(): ReactNode {
  const id = useSearchParams()[0].get('id');
  const { timeZone } = useClub();
  const listPath = useListPath();
  const { currentData: event, error, refetch } = useGetEventQuery(id || skipToken);

  function content(): ReactNode {
    if (!id || readFailure(error, '').status === 404) return <NoSuchEvent />;
    if (event) return <AttendeesSection key={event.id} event={event} />;
    if (!error) return <SkeletonRows count={8} />;
    return <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={refetch} />;
  }

  return (
    <>
      <PageHeading
        title={t('Attendees')}
        lead={
          event ? (
            <>
              <bdi>{event.title}</bdi> · <bdi>{formatEventTime(event, timeZone)}</bdi>
            </>
          ) : (
            t('Who is coming, and who is waiting.')
          )
        }
        actions={
          <>
            <ButtonLink to={listPath} variant="secondary">
              <ArrowLeft aria-hidden />
              {t('All Events')}
            </ButtonLink>
            {event && <MessageAttendees event={event} />}
          </>
        }
      />
      {content()}
    </>
  );
}
