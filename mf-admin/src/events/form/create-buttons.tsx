import { Button } from '@foyer-club/shared';
import { SubmitButton, useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { EventValues } from './event-values';

/** The main button says what the chosen visibility makes of it. */
export function CreateButtons({ onDraft }: { onDraft: () => void }): ReactNode {
  const { values, isSubmitting } = useFormikContext<EventValues>();
  if (values.visibility === 'draft') return <SubmitButton>{t('Save as Draft')}</SubmitButton>;
  if (values.visibility === 'scheduled') return <SubmitButton>{t('Schedule Event')}</SubmitButton>;
  return (
    <>
      <Button
        variant="secondary"
        disabled={isSubmitting}
        // A blur here could show an error, and push the button away before the click ends.
        onMouseDown={(event) => event.preventDefault()}
        onClick={onDraft}
      >
        {t('Save as Draft')}
      </Button>
      <SubmitButton>{t('Create Event')}</SubmitButton>
    </>
  );
}
