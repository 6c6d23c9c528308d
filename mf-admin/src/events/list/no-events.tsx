import { Button, EmptyState, type EventStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';

interface NoEventsProps {
  status: EventStatus;
  onShowAll: () => void;
}

export function NoEvents({ status, onShowAll }: NoEventsProps): ReactNode {
  if (status === 'all') {
    return (
      <EmptyState icon={<CalendarDays />} title={t('No events yet')}>
        {t('Choose Add Event to put the first one on the site.')}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={<CalendarDays />}
      title={t('No events found. Please try a different filter.')}
      action={
        <Button variant="secondary" onClick={onShowAll}>
          {t('Show all events')}
        </Button>
      }
    >
      {t('An event is open until it is full or its registration ends.')}
    </EmptyState>
  );
}
