import { ButtonLink } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

export function AddEventLink(): ReactNode {
  return (
    <ButtonLink to="/admin/addEvent">
      <Plus aria-hidden />
      {t('Add Event')}
    </ButtonLink>
  );
}
