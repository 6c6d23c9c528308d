import type { ReactNode } from 'react';
import { useWords } from '../../platform/words';
import { ACCOUNT_MESSAGES } from '../../rules/internal';
import { Dialog } from '../../ui';
import { yup } from '../field-rules';
import { Form } from '../form';
import { PasswordField } from '../password-field';
import { SubmitButton } from '../submit-button';
import { TextField } from '../text-field';
import type { Proof } from './profile-api';
import styles from './profile.module.css';

interface ProofDialogProps {
  /** Which proof the server asked for, and in which words. */
  field: keyof Proof;
  message: string;
  onSubmit: (proof: Proof, form: unknown, agreed: string) => Promise<void>;
  onClose: () => void;
}

export function ProofDialog({ field, message, onSubmit, onClose }: ProofDialogProps): ReactNode {
  const { t } = useWords();
  const initialValues: Proof = { [field]: '' };
  return (
    <Dialog title={t('Confirm that it is you')} onClose={onClose}>
      <p>{message}</p>
      <Form
        initialValues={initialValues}
        schema={yup.object({ [field]: yup.string().required(ACCOUNT_MESSAGES.required) })}
        onSubmit={onSubmit}
        failureMessage={t('Failed to update your profile. Please try again.')}
      >
        {field === 'currentPassword' ? (
          <PasswordField name={field} label={t('Your Password')} autoComplete="current-password" />
        ) : (
          <TextField
            name={field}
            label={t('Code', { context: 'mailed' })}
            inputMode="numeric"
            autoComplete="one-time-code"
          />
        )}
        <div className={styles.buttons}>
          <SubmitButton>{t('Continue')}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
