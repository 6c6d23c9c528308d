import { SelectField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { suggestSlug } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './event-fields.module.css';
import type { EventValues } from './event-values';

/** What most events leave as it is, folded away. */
export function MoreOptions({ savedSlug }: { savedSlug?: string }): ReactNode {
  const { values, initialValues } = useFormikContext<EventValues>();
  const fold = useRef<HTMLDetailsElement>(null);
  const suggested = savedSlug ?? suggestSlug(values.title);

  // Before the form moves the focus to a problem, which it cannot do to a folded field.
  useLayoutEffect(() => {
    if (fold.current?.querySelector('[aria-invalid="true"]')) fold.current.open = true;
  });

  return (
    <details ref={fold} className={styles.more} open={initialValues.audience !== 'students'}>
      <summary>{t('Audience and short address')}</summary>
      <SelectField
        name="audience"
        label={t('Who Can Register')}
        hint={t('A guest is somebody from outside the club’s e-mail domains.')}
      >
        <option value="students">{t('Students')}</option>
        <option value="anyone">{t('Anyone, guests too')}</option>
      </SelectField>
      <TextField
        name="slug"
        label={t('Short Address')}
        hint={
          savedSlug
            ? t('What follows /e/ on posters and links. Earlier addresses keep working.')
            : t('What follows /e/ on posters and links. Made from the title, if empty.')
        }
        placeholder={suggested}
        dir="ltr"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
    </details>
  );
}
