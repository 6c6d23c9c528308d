import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { useMay } from '../data';
import { Invitation } from './invitation';

export default function OnTicket({ ticket }: SlotProps['ticket-admitted']): ReactNode {
  const event = ticket.eventData.eventId;
  const may = useMay('ratings', { event });

  // A guest has no account to answer with, and whoever brought them answers on their own ticket.
  if (ticket.isGuest) return null;
  return <Invitation event={event} may={may} />;
}
