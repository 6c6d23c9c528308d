import { ButtonLink, EmptyState } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';

export function NotAHost({ eventId }: { eventId: string }): ReactNode {
  return (
    <EmptyState
      icon={<ShieldOff />}
      title={t('You are not a host of this event')}
      action={<ButtonLink to={`/events/${eventId}`}>{t('View Page')}</ButtonLink>}
    >
      {t('One of its hosts, or an admin, can add you.')}
    </EmptyState>
  );
}
