import { useState, type ReactNode } from 'react';
import { readFailure } from '../../api/failure';
import { useUser } from '../../session/use-session';
import { Card, ErrorState, Skeleton } from '../../ui';
import { useProfileQuery } from './profile-api';
import { ProfileForm } from './profile-form';
import styles from './profile.module.css';
import { VerifyEmailForm } from './verify-email-form';

/**
 * Edits the signed-in person's name and address, and takes the code that confirms a new address.
 * With `details`, their phone, college and major as well.
 */
export function ProfileEditor({ details = false }: { details?: boolean }): ReactNode {
  const { data: user, error, refetch } = useProfileQuery(useUser().id);
  const [codesSent, setCodesSent] = useState(0);
  const placeholder = error ? (
    <ErrorState
      message={`Error fetching your profile: ${readFailure(error, 'The site cannot be reached.').message}`}
      onRetry={refetch}
    />
  ) : (
    <div role="status">
      <span className="visually-hidden">Loading...</span>
      <Skeleton height={details ? '22rem' : '10rem'} />
    </div>
  );

  return (
    <div className={styles.editor}>
      {user?.pendingEmail && (
        <Card as="section">
          <h2>Check Your Email</h2>
          <VerifyEmailForm
            key={`${user.pendingEmail} ${codesSent}`}
            id={user.id}
            email={user.pendingEmail}
            isNew={codesSent > 0}
          />
        </Card>
      )}
      <Card as="section">
        <h2>Edit Profile</h2>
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
