import { Badge } from '@foyer-club/shared';
import type { EventType } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { nameEventType } from './event-type-labels';

export function EventTypeBadge({ type }: { type: EventType }): ReactNode {
  return <Badge tone={type === 'online' ? 'accent' : 'neutral'}>{nameEventType(type)}</Badge>;
}
