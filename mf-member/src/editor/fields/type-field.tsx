import { Button, Notice } from '@foyer-club/shared';
import { Field, useFormikContext } from '@foyer-club/shared/forms';
import { useState, type ReactNode } from 'react';
import { isKnownType, TYPE_LOOKS } from '../../posts/blog-types';
import { EMPTY_BODY, hasBody, type BlogValues } from '../blog-values';
import offerStyles from '../offer.module.css';
import styles from './blog-fields.module.css';

/** Choosing a type empties the fields of the others. One slip of a key can be undone. */
export function TypeField(): ReactNode {
  const { values, setValues, setTouched, handleBlur } = useFormikContext<BlogValues>();
  const [cleared, setCleared] = useState<BlogValues>();
  const { blogType, title, description } = values;

  function change(next: BlogValues): void {
    void setTouched({}, false);
    void setValues(next);
  }

  function choose(type: string): void {
    if (hasBody(values)) setCleared(values);
    change({ ...values, ...EMPTY_BODY, blogType: type });
  }

  function undo(before: BlogValues): void {
    setCleared(undefined);
    change({ ...before, title, description });
  }

  return (
    <>
      <Field name="blogType" label="Blog Type" className={styles.choice}>
        {(ties) => (
          <select
            {...ties}
            name="blogType"
            value={blogType}
            onChange={({ target }) => choose(target.value)}
            onBlur={handleBlur}
          >
            {!isKnownType(blogType) && <option value={blogType}>Choose a type</option>}
            {Object.entries(TYPE_LOOKS).map(([type, { label }]) => (
              <option key={type} value={type}>{`${label} Blog`}</option>
            ))}
          </select>
        )}
      </Field>
      {cleared && !hasBody(values) && (
        <Notice className={offerStyles.notice}>
          <div className={offerStyles.offer}>
            <p>{`Changing the type cleared the ${cleared.blogType}.`}</p>
            <Button variant="secondary" size="sm" onClick={() => undo(cleared)}>
              Undo
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}
