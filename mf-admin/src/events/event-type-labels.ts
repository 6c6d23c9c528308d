import type { EventType } from '@foyer-club/shared/internal/rules';

export const EVENT_TYPE_LABELS: Record<EventType, string> = {
  'in-person': 'In-Person Event',
  online: 'Online Event',
};
