import { useState, type ReactNode } from 'react';
import { readFailure } from '../../api/failure';
import { useWords } from '../../platform/words';
import { useUser } from '../../session/use-session';
import { Card, ErrorState, Skeleton } from '../../ui';
import { useProfileQuery } from './profile-api';
import { ProfileForm } from './profile-form';
import styles from './profile.module.css';
import { VerifyEmailForm } from './verify-email-form';

/**
 * Edits the signed-in person's name and address, and takes the code that confirms a new address.
 * With `details`, their phone, student number, college and major as well.
 */
export function ProfileEditor({ details = false }: { details?: boolean }): ReactNode {
  const { t } = useWords();
  const { data: user, error, refetch } = useProfileQuery(useUser().id);
  const [codesSent, setCodesSent] = useState(0);
  const placeholder = error ? (
    <ErrorState
      message={t('Error fetching your profile: {reason}', {
        reason: readFailure(error, t('The site cannot be reached.')).message,
      })}
      onRetry={refetch}
    />
  ) : (
    <div role="status">
      <span className="visually-hidden">{t('Loading...')}</span>
      <Skeleton height={details ? '22rem' : '10rem'} />
    </div>
  );

  return (
    <div className={styles.editor}>
      {user?.pendingEmail && (
        <Card as="section">
          <h2>{t('Check Your Email')}</h2>
          <VerifyEmailForm
            key={`${user.pendingEmail} ${codesSent}`}
            id={user.id}
            email={user.pendingEmail}
            isNew={codesSent > 0}
          />
        </Card>
      )}
      <Card as="section">
        <h2>{t('Edit Profile')}</h2>
        {user ? (
          <ProfileForm
            key={user.email}
            user={user}
            details={details}
            onCodeSent={() => setCodesSent((count) => count + 1)}
          />
        ) : (
          placeholder
        )}
      </Card>
    </div>
  );
}
