import { Card, PageHeading, toast, useClub } from '@foyer-club/shared';
import {
  Form,
  FormRow,
  PasswordField,
  SubmitButton,
  TextField,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from '../panel/form-card.module.css';
import { newUserSchema } from './new-user-schema';
import { RoleField } from './role-field';
import { useAdminAddUserMutation, type NewUser } from './users-api';

const NOBODY: NewUser = {
  name: '',
  email: '',
  password: '',
  confirmPassword: '',
  phoneNumber: '',
  role: '',
};

export default function AddUserPage(): ReactNode {
  const { callingCode } = useClub();
  const [addUser] = useAdminAddUserMutation();

  async function add(
    { role, ...person }: NewUser,
    { resetForm }: FormikHelpers<NewUser>,
  ): Promise<void> {
    // The schema has refused a form with no role.
    if (!role) return;
    await addUser({ ...person, role }).unwrap();
    toast.success(t('Your data has been inserted successfully.'));
    resetForm();
  }

  // The details are somebody else's, so the browser must not fill in the admin's own.
  return (
    <>
      <PageHeading
        title={t('Add User')}
        lead={t('They can log in at once, with no verification code.')}
      />
      <Card className={styles.card}>
        <Form
          initialValues={NOBODY}
          schema={newUserSchema(callingCode)}
          onSubmit={add}
          failureMessage={t('Add failed. Please try again.')}
        >
          <FormRow>
            <TextField name="name" label={t('Name')} autoComplete="off" />
            <TextField name="email" label={t('Email')} type="email" autoComplete="off" dir="ltr" />
          </FormRow>
          <FormRow>
            <PasswordField name="password" label={t('Password')} autoComplete="new-password" />
            <PasswordField
              name="confirmPassword"
              label={t('Confirm Password')}
              autoComplete="new-password"
            />
          </FormRow>
          <FormRow>
            <TextField
              name="phoneNumber"
              label={t('Phone Number')}
              hint={t('A local number gains {prefix}.', { prefix: `+${callingCode}` })}
              type="tel"
              autoComplete="off"
              dir="ltr"
            />
            <RoleField />
          </FormRow>
          <SubmitButton className={styles.submit}>{t('Submit')}</SubmitButton>
        </Form>
      </Card>
    </>
  );
}
