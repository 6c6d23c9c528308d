import { ButtonLink, EmptyState } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';

export function NoSuchEvent(): ReactNode {
  return (
    <EmptyState
      icon={<CalendarX />}
      title={t('Event not found')}
      action={<ButtonLink to="/admin/allEvents">{t('Back to All Events')}</ButtonLink>}
    >
      {t('It has been deleted, or the link is incomplete.')}
    </EmptyState>
  );
}
