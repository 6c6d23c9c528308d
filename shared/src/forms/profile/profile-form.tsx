import type { FormikHelpers } from 'formik';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { readFailure } from '../../api/failure';
import type { User } from '../../api/generated-types';
import { useClub } from '../../platform/club';
import { toast } from '../../platform/toast';
import { useWords } from '../../platform/words';
import { ACCOUNT_MESSAGES as MESSAGES, normaliseEmail, editOf } from '../../rules/internal';
import { useRefreshSession } from '../../session/use-session';
import { emailRule, nameRule, phoneRule, yup } from '../field-rules';
import { Form } from '../form';
import { FormRow } from '../form-row';
import { SubmitButton } from '../submit-button';
import { TextField } from '../text-field';
import { useUpdateProfileMutation, type Profile, type Proof } from './profile-api';
import styles from './profile.module.css';
import { ProofDialog } from './proof-dialog';
import { StudyFields } from './study-fields';

type Values = Partial<Profile>;

function valuesOf(user: User, details: boolean): Values {
  const { name, email, phoneNumber, college, major, studentNumber } = user;
  const more = {
    phoneNumber: phoneNumber ?? '',
    college: college ?? '',
    major: major ?? '',
    studentNumber: studentNumber ?? '',
  };
  return { name, email, ...(details && more) };
}

const PROOFS: Partial<Record<string, keyof Proof>> = {
  password_needed: 'currentPassword',
  code_needed: 'currentCode',
};

interface ProfileFormProps {
  user: User;
  details: boolean;
  onCodeSent: () => void;
}

export function ProfileForm({ user, details, onCodeSent }: ProfileFormProps): ReactNode {
  const { t } = useWords();
  const [question, setQuestion] = useState<Omit<ComponentProps<typeof ProofDialog>, 'onClose'>>();
  const [updateProfile] = useUpdateProfileMutation();
  const refreshSession = useRefreshSession();
  // Held still: were it to follow a refetch, somebody else's change would look like this form's.
  const [opened, setOpened] = useState(() => valuesOf(user, details));
  const schema = yup.object({
    name: nameRule({ required: MESSAGES.nameRequired }),
    email: emailRule({ required: MESSAGES.emailRequired }),
    phoneNumber: phoneRule(
      useClub().callingCode,
      {
        required: MESSAGES.phoneRequired,
        notANumber: MESSAGES.phoneNotANumber,
      },
      0,
    ).notRequired(),
  });

  async function save(
    values: Values,
    { resetForm }: FormikHelpers<Values>,
    more: Proof & { agreed: string },
  ): Promise<void> {
    const { data: saved } = await updateProfile({
      id: user.id,
      ...editOf(opened, values),
      ...more,
    }).unwrap();
    setQuestion(undefined);
    if (saved.pendingEmail && saved.pendingEmail === normaliseEmail(values.email ?? '')) {
      toast.info(t('We sent a code to {email}.', { email: saved.pendingEmail }));
      onCodeSent();
    } else toast.success(t('Profile updated successfully'));
    // A new address is not the account's yet, and saving it again would replace its code.
    resetForm({ values: valuesOf(saved, details) });
    setOpened(valuesOf(saved, details));
    await refreshSession();
  }

  function saveOrAsk(
    values: Values,
    helpers: FormikHelpers<Values>,
    agreed: string,
  ): Promise<void> {
    return save(values, helpers, { agreed }).catch((error: unknown) => {
      const { code = '', message } = readFailure(error, '');
      const field = PROOFS[code];
      if (!field) throw error;
      setQuestion({
        field,
        message,
        onSubmit: (proof, _form, answers) =>
          save(values, helpers, { ...proof, agreed: answers || agreed }),
      });
    });
  }

  return (
    <>
      <Form
        initialValues={opened}
        schema={schema}
        onSubmit={saveOrAsk}
        failureMessage={t('Failed to update your profile. Please try again.')}
      >
        <FormRow>
          <TextField
            name="name"
            label={details ? t('Full Name') : t('User Name')}
            autoComplete="name"
          />
          <TextField
            name="email"
            label={t('Email')}
            hint={t('A new address needs a mailed code.')}
            type="email"
            autoComplete="email"
          />
        </FormRow>
        {details && (
          <>
            <FormRow>
              <TextField
                name="phoneNumber"
                label={t('Phone Number')}
                type="tel"
                autoComplete="tel"
              />
              <TextField
                name="studentNumber"
                label={t('Student Number')}
                dir="ltr"
                autoComplete="off"
              />
            </FormRow>
            <FormRow>
              <StudyFields />
            </FormRow>
          </>
        )}
        <div className={styles.buttons}>
          <SubmitButton>{t('Update Profile')}</SubmitButton>
        </div>
      </Form>
      {question && <ProofDialog {...question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
