import { useState, type ReactNode } from 'react';
import { Form, SubmitButton, yup } from '../forms';
import { useUpdateProfileMutation } from '../forms/profile/profile-api';
import { useClub } from '../platform/club';
import { toast } from '../platform/toast';
import { useWords } from '../platform/words';
import { useUser } from '../session/use-session';
import { Button } from '../ui/button';
import styles from './code-log-in.module.css';
import { DetailFields, given, NO_DETAILS, type Details } from './detail-fields';

/** Offers a newcomer the details that the club did not require of them. */
export function MoreDetails(): ReactNode {
  const { t } = useWords();
  const { id, isGuest } = useUser();
  const { newcomerFields, colleges } = useClub();
  const [updateProfile] = useUpdateProfileMutation();
  const [stage, setStage] = useState<'offered' | 'open' | 'over'>('offered');

  // A major is chosen together with its college, so it is not offered alone.
  const offersStudies =
    colleges.length > 0 && !newcomerFields.includes('college') && !newcomerFields.includes('major');
  const ofStudents = ['studentNumber', ...(offersStudies ? ['college', 'major'] : [])];
  const fields = ['phoneNumber', ...(isGuest ? [] : ofStudents)].filter(
    (field) => !newcomerFields.some((required) => required === field),
  );
  if (fields.length === 0 || stage === 'over') return null;

  async function save(details: Details): Promise<void> {
    if (Object.keys(details).length > 0) {
      await updateProfile({ id, ...details }).unwrap();
      toast.success(t('Profile updated successfully'));
    }
    setStage('over');
  }

  const skip = (
    <Button variant="ghost" onClick={() => setStage('over')}>
      {t('Skip')}
    </Button>
  );
  return (
    <div className={styles.more}>
      <div className={styles.heading}>
        <h2>{t('Tell the club about yourself')}</h2>
        <p>{t('This is optional, and can wait. It is in My Account too.')}</p>
      </div>
      {stage === 'offered' ? (
        <div className={styles.pair}>
          <Button variant="secondary" onClick={() => setStage('open')}>
            {t('Add details')}
          </Button>
          {skip}
        </div>
      ) : (
        <Form
          initialValues={NO_DETAILS}
          schema={yup.object()}
          onSubmit={(details) => save(given(details))}
          failureMessage={t('Failed to update your profile. Please try again.')}
        >
          <DetailFields fields={fields} />
          <div className={styles.pair}>
            <SubmitButton>{t('Save')}</SubmitButton>
            {skip}
          </div>
        </Form>
      )}
    </div>
  );
}
