import { useFormikContext } from 'formik';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { readFailure } from '../api/failure';
import { Form, SubmitButton, TextField, yup } from '../forms';
import { toast } from '../platform/toast';
import { useWords } from '../platform/words';
import { ACCOUNT_MESSAGES } from '../rules/internal';
import { Button } from '../ui/button';
import styles from './code-log-in.module.css';
import { findCode } from './find-code';
import { StepHeading, type AddressShown } from './step-heading';

const schema = yup.object({
  code: yup.string().test('code', ACCOUNT_MESSAGES.codeLength, (typed = '') => !!findCode(typed)),
});

/** Sends each whole code by itself, once. Only the button sends the same one again. */
function CodeField(): ReactNode {
  const { t } = useWords();
  const { values, isSubmitting, setFieldValue, submitForm } = useFormikContext<{ code: string }>();
  const code = findCode(values.code);
  const sent = useRef<string>(undefined);

  const take = useEffectEvent((whole: string) => {
    if (whole !== values.code) return void setFieldValue('code', whole);
    if (isSubmitting || sent.current === whole) return;
    sent.current = whole;
    void submitForm();
  });
  useEffect(() => {
    if (code) take(code);
  }, [code, values.code, isSubmitting]);

  return (
    <TextField
      name="code"
      label={t('Code')}
      hint={t('Six digits, good for 15 minutes. It may be in your junk mail.')}
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus
      // Leaving for the mail app is no mistake, so the form does not hear of it.
      onBlurCapture={(event) => event.stopPropagation()}
      // A paste takes the place of a wrong code, wherever the caret is.
      onPaste={(event) => {
        const pasted = findCode(event.clipboardData.getData('text'));
        if (!pasted) return;
        event.preventDefault();
        void setFieldValue('code', pasted);
      }}
      className={styles.code}
    />
  );
}

interface CodeStepProps extends AddressShown {
  onSubmit: (code: string) => Promise<void>;
  /** Resolves to whether a code is on its way. */
  onSendAgain: () => Promise<boolean>;
}

export function CodeStep({ onSubmit, onSendAgain, ...address }: CodeStepProps): ReactNode {
  const { t } = useWords();
  const [isSending, setSending] = useState(false);

  async function sendAgain(): Promise<void> {
    setSending(true);
    try {
      if (await onSendAgain()) toast.success(t('We sent you a new code.'));
    } catch (error) {
      toast.error(readFailure(error, t('Could not send the code. Please try again.')).message);
    }
    setSending(false);
  }

  return (
    <>
      <StepHeading title={t('Check your e-mail')} {...address} />
      <Form
        initialValues={{ code: '' }}
        schema={schema}
        onSubmit={({ code }) => onSubmit(findCode(code) ?? code)}
        failureMessage={t('The code could not be checked. Please try again.')}
      >
        <CodeField />
        <SubmitButton size="lg">{t('Continue')}</SubmitButton>
        <Button variant="ghost" busy={isSending} onClick={() => void sendAgain()}>
          {t('Send the code again')}
        </Button>
      </Form>
    </>
  );
}
