import { Button, IconButton } from '@foyer-club/shared';
import { TextAreaField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS, t } from '@foyer-club/shared/rules';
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
          <TextField
            dir="auto"
            name={`colleges.${index}.name`}
            label={t('College {number}', { number: index + 1 })}
          />
          <IconButton
            label={t('Remove college {number}', { number: index + 1 })}
            size="sm"
            className={styles.remove}
            disabled={colleges.length === 1}
            onClick={() => remove(index)}
          >
            <Trash2 aria-hidden />
          </IconButton>
          <TextAreaField
            dir="auto"
            name={`colleges.${index}.majors`}
            label={t('Majors of college {number}', { number: index + 1 })}
            hint={t('One major per line.')}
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
        {t('Add College')}
      </Button>
    </>
  );
}
