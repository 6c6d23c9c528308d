import { useSession, type SlotProps } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import { useMay } from '../data';
import { Invitation } from './invitation';

/** For everybody but attendees, whose ticket is on this page too, with the invitation on it. */
export default function OnEvent({ event }: SlotProps['event-page']): ReactNode {
  const { user } = useSession();
  const may = useMay('ratings', { event: event.id, live: Boolean(user) });
  const [openedAt] = useState(Date.now);

  if (may.isLoading || may.data?.is.includes('attendee')) return null;

  // Until the end the card is for joining, and an online event has no door to have come through.
  const isQuiet = Date.parse(event.endDate) > openedAt || event.eventType === 'online';
  return <Invitation event={event.id} may={may} isQuiet={isQuiet} />;
}
