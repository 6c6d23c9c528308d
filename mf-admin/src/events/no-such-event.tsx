import { ButtonLink, EmptyState } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { MY_EVENTS } from '../hub/hub-path';
import { useListPath } from './list/from-list';

export function NoSuchEvent(): ReactNode {
  const listPath = useListPath();
  return (
    <EmptyState
      icon={<CalendarX />}
      title={t('Event not found')}
      action={
        <ButtonLink to={listPath}>
          {listPath === MY_EVENTS ? t('Back to My Events') : t('Back to All Events')}
        </ButtonLink>
      }
    >
      {t('It has been deleted, or the link is incomplete.')}
    </EmptyState>
  );
}
