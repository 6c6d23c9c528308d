import { PageHeading, useUser } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { FormCard } from '../panel/form-card';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { useAdminGetUserQuery } from '../users/users-api';
import { ProfileForm } from './profile-form';
import { VerifyEmailForm } from './verify-email-form';

export default function SettingsPage(): ReactNode {
  const { data: user, error, refetch } = useAdminGetUserQuery(useUser().id);
  const placeholder = error ? (
    <LoadFailed prefix="Error fetching your profile:" error={error} onRetry={refetch} />
  ) : (
    <SkeletonRows count={2} />
  );

  return (
    <>
      <PageHeading title="Settings" lead="Your own account." />
      <FormCard title="Edit Profile">
        {user ? <ProfileForm key={user.email} user={user} /> : placeholder}
      </FormCard>
      {user?.pendingEmail && (
        <FormCard title="Check Your Email">
          <VerifyEmailForm key={user.pendingEmail} id={user.id} email={user.pendingEmail} />
        </FormCard>
      )}
    </>
  );
}
