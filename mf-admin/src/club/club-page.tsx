import { PageHeading } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { useAdminClubChoicesQuery, useAdminGetClubQuery } from './club-api';
import { ClubForm } from './club-form';

export default function ClubPage(): ReactNode {
  const club = useAdminGetClubQuery();
  const choices = useAdminClubChoicesQuery();
  const error = club.error ?? choices.error;
  const retry = (): unknown => [club.refetch(), choices.refetch()];

  const placeholder = error ? (
    <LoadFailed prefix={t('Error fetching the club’s settings:')} error={error} onRetry={retry} />
  ) : (
    <SkeletonRows count={8} />
  );

  return (
    <>
      <PageHeading title={t('Club')} lead={t('What visitors see, and who may sign up.')} />
      {club.data && choices.data ? (
        <ClubForm club={club.data} choices={choices.data} />
      ) : (
        placeholder
      )}
    </>
  );
}
