import { Button, IconButton } from '@foyer-club/shared';
import { TextAreaField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS } from '@foyer-club/shared/rules';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubValues } from './club-values';
import styles from './college-fields.module.css';

/** The colleges that sign-up offers. It needs at least one. */
export function CollegeFields(): ReactNode {
  const { values, touched, setFieldValue, setTouched } = useFormikContext<ClubValues>();
  const { colleges } = values;

  function remove(index: number): void {
    const stays = (_: unknown, at: number): boolean => at !== index;
    void setTouched({ ...touched, colleges: [] }, false);
    void setFieldValue('colleges', colleges.filter(stays));
  }

  return (
    <>
      {colleges.map(({ majors }, index) => (
        <div key={index} className={styles.college}>
          <TextField name={`colleges.${index}.name`} label={`College ${index + 1}`} />
          <IconButton
            label={`Remove college ${index + 1}`}
            size="sm"
            className={styles.remove}
            disabled={colleges.length === 1}
            onClick={() => remove(index)}
          >
            <Trash2 aria-hidden />
          </IconButton>
          <TextAreaField
            name={`colleges.${index}.majors`}
            label={`Majors of college ${index + 1}`}
            hint="One major per line."
            rows={Math.max(3, majors.split('\n').length)}
          />
        </div>
      ))}
      <Button
        variant="secondary"
        disabled={colleges.length >= LIMITS.clubListLength}
        onClick={() => void setFieldValue('colleges', [...colleges, { name: '', majors: '' }])}
      >
        <Plus aria-hidden />
        Add College
      </Button>
    </>
  );
}
