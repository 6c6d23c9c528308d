import { Badge, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** What is out of the ordinary about a module, if anything. */
export function ModuleBadges({ module }: { module: ModuleStatus }): ReactNode {
  const { isRemoved, awaited, liveVersion, versions } = module;
  if (isRemoved) return <Badge>{t('Removed, data kept')}</Badge>;
  const live = versions.find(({ version }) => version === liveVersion);
  return (
    <>
      {awaited && <Badge tone="warning">{t('Needs your approval')}</Badge>}
      {!liveVersion && <Badge>{t('Not released')}</Badge>}
      {live?.misfit && <Badge tone="danger">{t('Does not fit')}</Badge>}
      {live?.failing && <Badge tone="danger">{t('Failing')}</Badge>}
    </>
  );
}
