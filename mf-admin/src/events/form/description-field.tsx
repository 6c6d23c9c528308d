import { TextAreaField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function DescriptionField(): ReactNode {
  return (
    <TextAreaField
      name="description"
      label={t('Description')}
      hint={t(
        'Start a line with ## for a heading, or with - for a list. Web addresses become links.',
      )}
    />
  );
}
