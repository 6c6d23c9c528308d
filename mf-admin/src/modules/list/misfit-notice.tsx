import { Notice, type ModuleStatus } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './module-details.module.css';

/** Says why the live version is not served, and what visitors get. */
export function MisfitNotice({ module }: { module: ModuleStatus }): ReactNode {
  const { enabled, liveVersion, standInVersion, versions } = module;
  const misfit = versions.find(({ version }) => version === liveVersion)?.misfit;
  if (!misfit) return null;
  return (
    <div className={styles.notice}>
      <Notice tone="danger">
        <p>{`${liveVersion} does not fit this release of Foyer, and is not served. ${misfit}`}</p>
        <p>
          {enabled && standInVersion
            ? `Visitors get ${standInVersion} until a version that fits is released.`
            : 'The site runs without this module until a version that fits is released.'}
        </p>
      </Notice>
    </div>
  );
}
