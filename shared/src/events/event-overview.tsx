import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { readFailure } from '../api/failure';
import type { ClubEvent } from '../api/generated-types';
import { usePageTitle } from '../platform/page-title';
import { useWords } from '../platform/words';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ErrorState } from '../ui/error-state';
import { EventSheet, EventSheetSkeleton } from './event-sheet';
import { useGetEventQuery, useListedEvent } from './events-api';
import { useManagedEvent } from './managed-event';

interface EventOverviewProps {
  /** Without one, the event is not found. */
  eventId: string | undefined;
  /** Shown until the server answers, such as the event that a link handed over. */
  preview?: ClubEvent;
  /** What the visitor can do about the event. It goes under the price and seats. */
  children: (event: ClubEvent) => ReactNode;
  /** What follows the event, at the page's full width. */
  below?: (event: ClubEvent) => ReactNode;
}

function EventNotFound(): ReactNode {
  const { t } = useWords();
  return (
    <>
      <h1 className="visually-hidden">{t('Event')}</h1>
      <EmptyState
        icon={<CalendarX />}
        title={t('Event not found')}
        action={<ButtonLink to="/#events">{t('Browse Events')}</ButtonLink>}
      >
        {t('It may have been cancelled, or the link may be incomplete.')}
      </EmptyState>
    </>
  );
}

/** The body of a page about one event, with its loading, not-found and failed states. */
export function EventOverview({
  eventId,
  preview,
  children,
  below,
}: EventOverviewProps): ReactNode {
  const { t } = useWords();
  const query = useGetEventQuery(eventId ?? '', { skip: !eventId });
  const managed = useManagedEvent(eventId);
  const listed = useListedEvent(eventId);
  // To the public a draft is not found, so then the answer to its host counts.
  const isHidden = readFailure(query.error, '').status === 404;
  const { error, refetch } = isHidden ? managed : query;
  const failure = error ? readFailure(error, t('Check your connection.')) : undefined;
  const event = isHidden ? managed.event : (query.currentData ?? preview ?? listed);
  const isRefused = isHidden && !event && !failure && !managed.isAwaited;
  const missing = !eventId || failure?.status === 404 || isRefused;
  usePageTitle(missing ? t('Event not found') : event?.title);

  if (missing) return <EventNotFound />;
  if (event)
    return (
      <>
        <EventSheet event={event} canManage={managed.event !== undefined}>
          {children(event)}
        </EventSheet>
        {below?.(event)}
      </>
    );
  if (!failure) return <EventSheetSkeleton />;
  return (
    <ErrorState
      title={t('The event could not be loaded')}
      message={failure.message}
      onRetry={refetch}
    />
  );
}
