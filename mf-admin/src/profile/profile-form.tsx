import { toast, useRefreshSession, type User } from '@foyer-club/shared';
import {
  emailRule,
  Form,
  FormRow,
  nameRule,
  SubmitButton,
  TextField,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from '../panel/form-card.module.css';
import { useAdminUpdateUserMutation } from '../users/users-api';

type Profile = Pick<User, 'name' | 'email'>;

const schema = yup.object({
  name: nameRule({ required: ACCOUNT_MESSAGES.nameRequired }),
  email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired }),
});

export function ProfileForm({ user: { id, name, email } }: { user: User }): ReactNode {
  const [updateUser] = useAdminUpdateUserMutation();
  const refreshSession = useRefreshSession();

  async function save(profile: Profile, { resetForm }: FormikHelpers<Profile>): Promise<void> {
    const { data: saved } = await updateUser({ id, ...profile }).unwrap();
    toast.success('Profile updated successfully');
    // A new address is not the account's yet, and saving it again would replace its code.
    resetForm({ values: { name: saved.name, email: saved.email } });
    await refreshSession();
  }

  return (
    <Form
      initialValues={{ name, email }}
      schema={schema}
      onSubmit={save}
      failureMessage="Failed to update your profile. Please try again."
    >
      <FormRow>
        <TextField name="name" label="User Name" autoComplete="name" />
        <TextField
          name="email"
          label="Email"
          hint="A new address needs a mailed code."
          type="email"
          autoComplete="email"
          dir="ltr"
        />
      </FormRow>
      <SubmitButton className={styles.submit}>Update Profile</SubmitButton>
    </Form>
  );
}
