import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { QaLink } from './qa-link';

export default function AdmittedLink({ ticket }: SlotProps['ticket-admitted']): ReactNode {
  return !ticket.isGuest && <QaLink event={ticket.eventData.eventId} />;
}
