import { readFailure, toast, type ModuleStatus } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { isOptional, titleOf } from '../module-facts';
import { useAdminChangeModuleMutation, useLazyAdminModulesQuery } from '../modules-api';
import { reloadOnLeaving } from '../use-modules';
import styles from './module-switch.module.css';

/** It asks nothing, since switching loses nothing and a second press undoes it. */
export function ModuleSwitch({ module }: { module: ModuleStatus }): ReactNode {
  const [changeModule] = useAdminChangeModuleMutation();
  const [readModules] = useLazyAdminModulesQuery();
  const [wanted, setWanted] = useState<boolean>();
  if (!isOptional(module) || module.isRemoved || !module.liveVersion) return null;
  const title = titleOf(module);
  const isOn = wanted ?? module.enabled;

  async function flip(): Promise<void> {
    if (wanted !== undefined) return;
    setWanted(!isOn);
    const change = { kind: isOn ? 'switchOff' : 'switchOn' } as const;
    const { error } = await changeModule({ name: module.name, change });
    reloadOnLeaving();
    if (error) toast.error(readFailure(error, t('The site cannot be reached.')).message);
    else if (isOn) toast.success(t('{title} is off. What it stored is kept.', { title }));
    else toast.success(t('{title} is on.', { title }));
    // Until the list is read again, it has the old position.
    await readModules();
    setWanted(undefined);
  }

  return (
    <button
      type="button"
      role="switch"
      aria-label={title}
      aria-checked={isOn}
      aria-busy={wanted !== undefined}
      className={styles.switch}
      onClickCapture={ignoreSecondClick}
      onClick={() => void flip()}
    >
      <span aria-hidden>
        {isOn ? t('On', { context: 'module' }) : t('Off', { context: 'module' })}
      </span>
      <span className={styles.track} />
    </button>
  );
}
