import { ButtonLink } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';

export function QaLink({ event, size }: { event: string; size?: 'sm' }): ReactNode {
  return (
    <ButtonLink to={`/qa/${event}`} variant="secondary" size={size}>
      <MessagesSquare aria-hidden />
      {t('Live Q&A')}
    </ButtonLink>
  );
}
