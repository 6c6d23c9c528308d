import { ButtonLink, type SlotProps } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../data';

export default function Invitation({ ticket }: SlotProps['ticket-admitted']): ReactNode {
  const event = ticket.eventData.eventId;
  // Not live: My Tickets may hold many of these, and a tab can watch only so many reads.
  const may = useMay('votes', { event }).data;

  return (
    <ButtonLink to={`/showcase/${event}`} variant="secondary">
      <Trophy aria-hidden />
      {may?.create === false ? t('See the Projects') : t('Vote for a Project')}
    </ButtonLink>
  );
}
