import { toast, useShowClub, type ClubChoices } from '@foyer-club/shared';
import {
  Form,
  FormRow,
  SubmitButton,
  TextAreaField,
  TextField,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { editOf } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { FormCard } from '../panel/form-card';
import { AccentField } from './accent-field';
import { useAdminUpdateClubMutation } from './club-api';
import styles from './club-form.module.css';
import { clubSchema } from './club-schema';
import { toSettings, toValues, type ClubValues } from './club-values';
import { CollegeFields } from './college-fields';
import { LocaleFields } from './locale-fields';
import { LogoPicker } from './logo-picker';

export function ClubForm({ club, choices }: { club: Club; choices: ClubChoices }): ReactNode {
  const [saved, setSaved] = useState(() => toValues(club));
  const [updateClub] = useAdminUpdateClubMutation();
  const showClub = useShowClub();

  async function save(
    values: ClubValues,
    form: FormikHelpers<ClubValues>,
    agreed: string,
  ): Promise<void> {
    const edit = editOf(toSettings(saved), toSettings(values));
    const { data, message } = await updateClub({ ...edit, agreed }).unwrap();
    showClub(data);
    setSaved(toValues(data));
    form.resetForm({ values: toValues(data) });
    toast.success(message);
  }

  return (
    <Form
      initialValues={saved}
      schema={clubSchema}
      onSubmit={save}
      failureMessage="Failed to save the club’s settings. Please try again."
      className={styles.form}
    >
      {({ dirty }) => (
        <>
          <FormCard title="Name and look">
            <FormRow>
              <TextField name="name" label="Club Name" autoComplete="off" />
              <AccentField />
            </FormRow>
            <LogoPicker />
          </FormCard>
          <FormCard
            title="Time and money"
            lead="Existing events keep their moment in time and their currency."
          >
            <LocaleFields choices={choices} saved={saved} />
          </FormCard>
          <FormCard title="About" lead="Shown on the landing page.">
            <TextAreaField name="about.mission" label="Mission" rows={4} />
            <TextAreaField name="about.goal" label="Goal" rows={4} />
            <TextAreaField name="about.vision" label="Vision" rows={4} />
            <TextField name="about.targeting" label="Current Targeting" />
          </FormCard>
          <FormCard title="Sign-up" lead="Existing accounts are not affected.">
            <TextField
              name="allowedEmailDomains"
              label="Allowed Email Domains"
              hint="Separate them with commas, and list each subdomain. Empty lets any address sign up."
              placeholder="example.edu, students.example.edu"
              dir="ltr"
            />
            <CollegeFields />
          </FormCard>
          <div className={styles.saveBar}>
            <SubmitButton>Save Changes</SubmitButton>
            <p role="status">{dirty && 'Unsaved changes'}</p>
          </div>
        </>
      )}
    </Form>
  );
}
