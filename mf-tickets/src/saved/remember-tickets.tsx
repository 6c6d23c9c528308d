import { RememberNotice } from '@foyer-club/shared/offline';
import type { ReactNode } from 'react';

export function RememberTickets({ className }: { className?: string }): ReactNode {
  return (
    <RememberNotice className={className}>Works offline until the browser closes.</RememberNotice>
  );
}
