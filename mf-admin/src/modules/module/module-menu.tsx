import type { ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ActionMenu } from '../../panel/action-menu';
import { declaresData } from '../module-facts';
import { RemoveDialog } from './remove-dialog';

export function ModuleMenu({ module }: { module: ModuleStatus }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (module.builtinVersion && !declaresData(module)) return null;
  const onlyData = Boolean(module.builtinVersion) || module.isRemoved;
  return (
    <>
      <ActionMenu
        deleteLabel={onlyData ? t('Delete Its Data') : t('Remove Module')}
        onDelete={() => setAsking(true)}
      />
      {asking && (
        <RemoveDialog module={module} onlyData={onlyData} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
