import { Notice, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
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
        <p>
          {t('{version} does not fit this release of Foyer, and is not served.', {
            version: liveVersion ?? '',
          })}{' '}
          <bdi>{misfit}</bdi>
        </p>
        <p>
          {enabled && standInVersion
            ? t('Visitors get {standInVersion} until a version that fits is released.', {
                standInVersion,
              })
            : t('The site runs without this module until a version that fits is released.')}
        </p>
      </Notice>
    </div>
  );
}
