import { RememberNotice } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function RememberTickets({ className }: { className?: string }): ReactNode {
  return (
    <RememberNotice className={className}>
      {t('Works offline until the browser closes.')}
    </RememberNotice>
  );
}
