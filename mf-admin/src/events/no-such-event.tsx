import { ButtonLink, EmptyState } from '@foyer-club/shared';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';

export function NoSuchEvent(): ReactNode {
  return (
    <EmptyState
      icon={<CalendarX />}
      title="Event not found"
      action={<ButtonLink to="/admin/allEvents">Back to All Events</ButtonLink>}
    >
      It has been deleted, or the link is incomplete.
    </EmptyState>
  );
}
