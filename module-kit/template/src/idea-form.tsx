import { MayCreate } from '@foyer-club/shared/data';
import { SubmitButton, TextField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RecordForm, useMay } from './data';
import styles from './ideas.module.css';

export function IdeaForm(): ReactNode {
  const may = useMay('ideas');

  return (
    <MayCreate may={may}>
      <RecordForm collection="ideas" className={styles.form}>
        <TextField name="text" label={t('Your idea')} maxLength={200} autoComplete="off" />
        <SubmitButton>{t('Share')}</SubmitButton>
      </RecordForm>
    </MayCreate>
  );
}
