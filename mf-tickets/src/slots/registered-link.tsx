import { ButtonLink, useCheckTicketStatusQuery, type SlotProps } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** On an event's public page, takes the invitation's place for somebody with a ticket or in line. */
export default function RegisteredLink({ event }: SlotProps['event-page']): ReactNode {
  const { id: userId } = useUser();
  const { currentData: status } = useCheckTicketStatusQuery({ userId, eventId: event.id });
  const position = event.waitlistClosed ? undefined : status?.waitlistPosition;
  if (!status?.isPurchased && !position) return null;
  return (
    <ButtonLink to={`/eventDetails?id=${event.id}`} size="lg" data-replaces-invitation>
      {position ? t('You are number {position} in line', { position }) : t('You are registered')}
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
}
