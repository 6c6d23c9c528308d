import { useSession, type SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { useMay } from '../data';
import { QaLink } from './qa-link';

/** For everybody but holders, whose ticket is on this page too, with the link on it. */
export default function EventLink({ event }: SlotProps['event-page']): ReactNode {
  const { user } = useSession();
  const may = useMay('questions', { event: event.id, live: true, skip: !user });
  if (may.isLoading || may.data?.is.includes('holder')) return null;
  return <QaLink event={event.id} />;
}
