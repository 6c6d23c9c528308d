import { Button, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ChangeDialog, type Intent } from '../changes/change-dialog';
import { ModuleCrashes } from '../crashes/module-crashes';
import { MisfitNotice } from './misfit-notice';
import styles from './module-details.module.css';
import { ModuleHistory } from './module-history';
import { VersionsTable } from './versions-table';

export function ModuleDetails({ module }: { module: ModuleStatus }): ReactNode {
  const { name, enabled, rollbackVersion, builtinVersion, followsBuiltin, canary } = module;
  const [intent, setIntent] = useState<Intent>();

  const offer = (label: string, offered: Intent): ReactNode => (
    <Button variant="secondary" size="sm" onClick={() => setIntent(offered)}>
      {label}
    </Button>
  );
  return (
    <section aria-label={name}>
      <MisfitNotice module={module} />
      <div className={styles.actions}>
        {rollbackVersion && offer(t('Roll Back'), { kind: 'rollback', from: module.liveVersion })}
        {canary && offer(t('Stop Canary'), { kind: 'stopCanary' })}
        {builtinVersion &&
          !followsBuiltin &&
          offer(t('Follow Built-in'), { kind: 'followBuiltin' })}
        {enabled
          ? offer(t('Switch Off'), { kind: 'switchOff' })
          : offer(t('Switch On'), { kind: 'switchOn' })}
      </div>
      <VersionsTable module={module} onChoose={setIntent} />
      {module.crashes > 0 && <ModuleCrashes name={name} />}
      <ModuleHistory history={module.history} />
      {intent && (
        <ChangeDialog module={module} intent={intent} onClose={() => setIntent(undefined)} />
      )}
    </section>
  );
}
