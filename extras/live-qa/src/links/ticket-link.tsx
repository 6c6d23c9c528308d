import { useSession, type SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { QaLink } from './qa-link';

export default function TicketLink({ ticket }: SlotProps['ticket-card']): ReactNode {
  const { user } = useSession();
  // A guest's ticket makes nobody a holder, and a scan moves the link up, to `AdmittedLink`.
  if (ticket.isGuest || (user && ticket.usedAt)) return null;
  return <QaLink event={ticket.eventData.eventId} size="sm" />;
}
