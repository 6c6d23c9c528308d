import type { EventType } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';

export const nameEventType = (type: EventType): string =>
  type === 'online' ? t('Online Event') : t('In-Person Event');
