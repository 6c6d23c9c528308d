import { toast } from '@foyer-club/shared';
import { MayCreate, type May, type Read } from '@foyer-club/shared/data';
import { SubmitButton, TextAreaField } from '@foyer-club/shared/forms';
import { plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { MAX_LENGTH, MAX_QUESTIONS, RecordForm } from '../data';
import styles from './ask.module.css';

interface AskFormProps {
  event: string;
  may: Read<May>;
  onAsked: () => void;
}

export function AskForm({ event, may, onAsked }: AskFormProps): ReactNode {
  const messages = {
    ticket_needed: t('Only ticket holders can ask and vote.'),
    record_limit_reached: plural(
      MAX_QUESTIONS,
      'You have asked {count} question, which is the limit. Withdraw one to ask another.',
      'You have asked {count} questions, which is the limit. Withdraw one to ask another.',
    ),
  };

  return (
    <MayCreate may={may} messages={messages}>
      <RecordForm
        collection="questions"
        fixed={{ event }}
        className={styles.form}
        onSaved={() => {
          toast.success(t('Your question is in.'));
          onAsked();
        }}
      >
        <TextAreaField
          name="text"
          label={t('Your question')}
          hint={t('Only hosts and admins see your name. Nobody sees how you vote.')}
          rows={2}
          maxLength={MAX_LENGTH}
        />
        <SubmitButton>{t('Ask')}</SubmitButton>
      </RecordForm>
    </MayCreate>
  );
}
