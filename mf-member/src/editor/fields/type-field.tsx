import { Button, Notice } from '@foyer-club/shared';
import { Field, useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { isKnownType, TYPE_LOOKS } from '../../posts/blog-types';
import { EMPTY_BODY, hasBody, type BlogValues, type ClearedBody } from '../blog-values';
import offerStyles from '../offer.module.css';
import styles from './blog-fields.module.css';

/** Choosing a type empties the fields of the others. That can be undone, after a reload too. */
export function TypeField(): ReactNode {
  const { values, setValues, setTouched, handleBlur } = useFormikContext<BlogValues>();
  const { title, description, cleared, ...body } = values;
  const { blogType } = body;

  function change(next: BlogValues): void {
    void setTouched({}, false);
    void setValues(next);
  }

  function choose(type: string): void {
    const kept = hasBody(body) ? [body, ...cleared] : cleared;
    change({ ...values, ...EMPTY_BODY, blogType: type, cleared: kept });
  }

  function undo(before: ClearedBody): void {
    change({ ...before, title, description, cleared: cleared.filter((other) => other !== before) });
  }

  return (
    <>
      <Field name="blogType" label={t('Blog Type')} className={styles.choice}>
        {(ties) => (
          <select
            {...ties}
            name="blogType"
            value={blogType}
            onChange={({ target }) => choose(target.value)}
            onBlur={handleBlur}
          >
            {!isKnownType(blogType) && <option value={blogType}>{t('Choose a type')}</option>}
            {Object.entries(TYPE_LOOKS).map(([type, { choice }]) => (
              <option key={type} value={type}>
                {choice()}
              </option>
            ))}
          </select>
        )}
      </Field>
      {!hasBody(body) &&
        cleared.map((before, index) => (
          <Notice key={index} className={offerStyles.notice}>
            <div className={offerStyles.offer}>
              <p>
                {TYPE_LOOKS[isKnownType(before.blogType) ? before.blogType : 'content'].cleared()}
              </p>
              <Button variant="secondary" size="sm" onClick={() => undo(before)}>
                {t('Undo')}
              </Button>
            </div>
          </Notice>
        ))}
    </>
  );
}
