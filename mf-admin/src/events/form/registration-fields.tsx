import { FormRow } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { QuestionsEditor } from '../questions/questions-editor';
import { DateField } from './date-field';
import styles from './event-fields.module.css';

/** When people can register, and what they are asked. */
export function RegistrationFields(): ReactNode {
  return (
    <>
      <div className={styles.part}>
        <h2>{t('Registration')}</h2>
        <p>{t('All optional. With no questions, registering is one click.')}</p>
      </div>
      <FormRow>
        <DateField
          name="registrationOpensAt"
          label={t('Registration Opens')}
          hint={t('At once, if empty.')}
        />
        <DateField
          name="registrationClosesAt"
          label={t('Registration Closes')}
          hint={t('When the event ends, if empty.')}
        />
      </FormRow>
      <QuestionsEditor />
    </>
  );
}
