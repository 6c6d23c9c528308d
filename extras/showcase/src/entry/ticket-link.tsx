import { ButtonLink, type SlotProps } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../data';

export default function TicketLink({ ticket }: SlotProps['ticket-card']): ReactNode {
  const event = ticket.eventData.eventId;
  const hasProject = useMay('projects', { event }).data?.reason === 'record_exists';
  // A guest's ticket makes nobody a holder.
  if (ticket.isGuest) return null;

  return (
    <ButtonLink to={`/showcase/${event}`} variant="secondary" size="sm">
      <ImagePlus aria-hidden />
      {hasProject ? t('Your Project') : t('Submit a Project')}
    </ButtonLink>
  );
}
