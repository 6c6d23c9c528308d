import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { QaLink } from './qa-link';

export default function TicketLink({ ticket }: SlotProps['ticket-card']): ReactNode {
  // A guest's ticket makes nobody a holder.
  return !ticket.isGuest && <QaLink event={ticket.eventData.eventId} size="sm" />;
}
