import type { SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { QaLink } from './qa-link';

export default function EventLink({ event }: SlotProps['event-page']): ReactNode {
  return <QaLink event={event.id} />;
}
