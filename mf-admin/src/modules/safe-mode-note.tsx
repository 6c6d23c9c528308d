import { Notice } from '@foyer-club/shared';
import type { ReactNode } from 'react';

export const SAFE_PATH = '/admin/modules?safe=1';

export function SafeModeNote(): ReactNode {
  return (
    <Notice role="note">
      {/* A plain link, since the server chooses the modules as the page loads. */}
      If a release ever breaks this panel, open <a href={SAFE_PATH}>{SAFE_PATH}</a>. It loads only
      the built-in modules, in your tab alone, so you can always roll back.
    </Notice>
  );
}
