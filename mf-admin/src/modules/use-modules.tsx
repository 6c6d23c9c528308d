import type { ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { MODULES_PATH } from './module-facts';
import { useAdminModulesQuery } from './modules-api';

// Teams release from their terminals, and a canary's failures come in while an admin watches.
const WATCH = { pollingInterval: 15_000, skipPollingIfUnfocused: true };

let isTabBehind = false;

/** A tab keeps the modules that it loaded with, so its next page elsewhere must be loaded afresh. */
export function reloadOnLeaving(): void {
  isTabBehind = true;
}

function reloadIfLeft(): void {
  if (isTabBehind && !location.pathname.startsWith(MODULES_PATH)) location.reload();
}

/** Every module, kept up to date, and what to show if the last reading failed. */
export function useModules(): { data?: ModuleStatus[]; failure: ReactNode } {
  const { data, error, refetch } = useAdminModulesQuery(undefined, WATCH);
  useEffect(() => reloadIfLeft, []);
  const failure = error && (
    <LoadFailed prefix={t('Error fetching modules:')} error={error} onRetry={refetch} />
  );
  return { data, failure };
}
