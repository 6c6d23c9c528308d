import {
  skipToken,
  useCheckTicketStatusQuery,
  useSession,
  type SlotProps,
} from '@foyer-club/shared';
import { isAllowed, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { QaLink } from './qa-link';

/** For everybody but holders, whose ticket is on this page too, with the link on it. */
export default function EventLink({ event }: SlotProps['event-page']): ReactNode {
  const { user } = useSession();
  const mayHold = user && isAllowed(TICKET_HOLDER_ROLES, user.role);
  // The page has asked this already, and asks again when somebody joins or cancels.
  const status = useCheckTicketStatusQuery(
    mayHold ? { userId: user.id, eventId: event.id } : skipToken,
  );
  if (status.isLoading || status.currentData?.isPurchased) return null;
  return <QaLink event={event.id} />;
}
