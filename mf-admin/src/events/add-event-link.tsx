import { ButtonLink } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MY_EVENTS } from '../hub/hub-path';

/** Where this person adds an event, if they may. */
export function useAddEventPath(): string | undefined {
  const { role, rules } = useUser();
  if (role === 'admin') return '/admin/addEvent';
  return rules.includes('event:create') ? `${MY_EVENTS}/new` : undefined;
}

export function AddEventLink(): ReactNode {
  const path = useAddEventPath();
  if (!path) return null;
  return (
    <ButtonLink to={path}>
      <Plus aria-hidden />
      {t('Add Event')}
    </ButtonLink>
  );
}
