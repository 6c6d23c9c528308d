import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { AddToCalendar } from './add-to-calendar';

export default function TicketCalendarLink({ ticket }: SlotProps['ticket-card']): ReactNode {
  const { eventId, title } = ticket.eventData;
  return <AddToCalendar eventId={eventId} title={title} size="sm" />;
}
