import { Notice, Sentence } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export const SAFE_PATH = '/admin/modules?safe=1';

export function SafeModeNote(): ReactNode {
  return (
    <Notice role="note">
      {/* A plain link, since the server chooses the modules as the page loads. */}
      <Sentence
        text={t(
          'If a release ever breaks this panel, open <link/>. It loads only the built-in modules, in your tab alone, so you can always roll back.',
        )}
        parts={{
          link: (
            <a href={SAFE_PATH} dir="ltr">
              {SAFE_PATH}
            </a>
          ),
        }}
      />
    </Notice>
  );
}
