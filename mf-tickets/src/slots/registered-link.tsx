import { ButtonLink, useCheckTicketStatusQuery, useUser, type SlotProps } from '@foyer-club/shared';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** On an event's public page, takes the place of the invitation for somebody who holds a ticket. */
export default function RegisteredLink({ event }: SlotProps['event-page']): ReactNode {
  const { id: userId } = useUser();
  const { currentData: status } = useCheckTicketStatusQuery({ userId, eventId: event.id });
  if (!status?.isPurchased) return null;
  return (
    <ButtonLink to={`/eventDetails?id=${event.id}`} size="lg" data-replaces-invitation>
      You are registered
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
}
