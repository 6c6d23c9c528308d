import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';

export default function TicketNote({ ticket }: SlotProps['ticket-card']): ReactNode {
  return <p>A quiz follows {ticket.eventData.title}</p>;
}
