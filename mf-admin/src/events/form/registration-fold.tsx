import { FormRow, useFormikContext } from '@foyer-club/shared/forms';
import { plural, t } from '@foyer-club/shared/rules';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { QuestionsEditor } from '../questions/questions-editor';
import { DateField } from './date-field';
import styles from './event-fields.module.css';
import type { EventValues } from './event-values';
import { Fold } from './fold';

/** When people can register, and what they are asked. */
export function RegistrationFold(): ReactNode {
  const { values } = useFormikContext<EventValues>();
  const count = values.questions.length;
  const isApplying = (values.ticketTypes.length > 0 ? values.ticketTypes : [values]).some(
    ({ needsApproval }) => needsApproval,
  );
  return (
    <Fold
      icon={ListChecks}
      title={t('Registration times and questions')}
      status={count > 0 ? plural(count, '{count} question', '{count} questions') : undefined}
      holdsValue={
        count > 0 ||
        isApplying ||
        Boolean(values.registrationOpensAt || values.registrationClosesAt)
      }
    >
      <p className={styles.note}>
        {isApplying
          ? t('People apply by answering these questions.')
          : t('All optional. With no questions, registering is one click.')}
      </p>
      <QuestionsEditor />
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
    </Fold>
  );
}
