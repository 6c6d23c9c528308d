import { useField } from '@foyer-club/shared/forms';
import { useState } from 'react';

export interface Draft {
  /** Follows a row when it moves, also before the server has given it an id. */
  key: string;
  id?: string;
}

let drafts = 0;

export const newKey = (): string => `new-${++drafts}`;

interface DraftList<Row> {
  rows: Row[];
  /** The row that the cursor goes to as it appears. */
  addedKey?: string;
  add: (...added: Row[]) => void;
  rearrange: (rows: Row[]) => void;
}

/** A form's list of questions, ticket types or sessions. */
export function useDraftList<Row extends Draft>(name: string): DraftList<Row> {
  const [{ value: rows }, , { setValue, setTouched }] = useField<Row[]>(name);
  const [addedKey, setAddedKey] = useState<string>();
  return {
    rows,
    addedKey,
    add(...added) {
      setAddedKey(added.at(-1)?.key);
      void setValue([...rows, ...added]);
    },
    rearrange(next) {
      // Formik remembers visited fields by position, which another row may now have.
      void setTouched(false, false);
      void setValue(next);
    },
  };
}
