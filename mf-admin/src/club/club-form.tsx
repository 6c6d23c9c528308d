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
import { t, type Club } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { FormCard } from '../panel/form-card';
import { AccentField } from './accent-field';
import { useAdminUpdateClubMutation } from './club-api';
import styles from './club-form.module.css';
import { clubSchema } from './club-schema';
import { toSettings, toValues, type ClubValues } from './club-values';
import { CollegeFields } from './college-fields';
import { LanguageCard } from './language-card';
import { LocaleFields } from './locale-fields';
import { LogoPicker } from './logo-picker';
import { NewcomerFields } from './newcomer-fields';

const SAMPLE_DOMAINS = ['example.edu', 'students.example.edu'].join(', ');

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
      schema={clubSchema()}
      onSubmit={save}
      failureMessage={t('Failed to save the club’s settings. Please try again.')}
      className={styles.form}
    >
      {({ dirty }) => (
        <>
          <FormCard title={t('Name and look')}>
            <FormRow>
              <TextField dir="auto" name="name" label={t('Club Name')} autoComplete="off" />
              <AccentField />
            </FormRow>
            <LogoPicker />
          </FormCard>
          <FormCard
            title={t('Time and money')}
            lead={t('Existing events keep their moment in time and their currency.')}
          >
            <LocaleFields choices={choices} saved={saved} />
          </FormCard>
          <FormCard title={t('About')} lead={t('Shown on the landing page.')}>
            <TextAreaField dir="auto" name="about.mission" label={t('Mission')} rows={4} />
            <TextAreaField dir="auto" name="about.goal" label={t('Goal')} rows={4} />
            <TextAreaField dir="auto" name="about.vision" label={t('Vision')} rows={4} />
            <TextField dir="auto" name="about.targeting" label={t('Current Targeting')} />
          </FormCard>
          <FormCard title={t('Sign-up')} lead={t('Existing accounts are not affected.')}>
            <TextField
              name="allowedEmailDomains"
              label={t('Allowed Email Domains')}
              hint={t(
                'Separate them with commas, and list each subdomain. Empty lets any address sign up.',
              )}
              placeholder={SAMPLE_DOMAINS}
              dir="ltr"
            />
            <NewcomerFields />
            <CollegeFields />
          </FormCard>
          <LanguageCard languages={choices.languages} saved={saved} />
          <div className={styles.saveBar}>
            <SubmitButton>{t('Save Changes')}</SubmitButton>
            <p role="status">{dirty && t('Unsaved changes')}</p>
          </div>
        </>
      )}
    </Form>
  );
}
