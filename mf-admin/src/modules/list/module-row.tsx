import { Badge, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isOptional } from '../module-facts';
import { ErrorRate } from './error-rate';
import { ModuleDetails } from './module-details';
import styles from './module-row.module.css';

/** One line about a module. Opening it shows its versions, its history and what can be done. */
export function ModuleRow({ module }: { module: ModuleStatus }): ReactNode {
  const { name, enabled, liveVersion, followsBuiltin, canary, versions } = module;
  const [open, setOpen] = useState(false);
  const live = versions.find(({ version }) => version === liveVersion);
  return (
    <li className={styles.row}>
      <h2>
        <button
          type="button"
          className={styles.summary}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight size={16} aria-hidden />
          <strong>{name}</strong>{' '}
          <span className={styles.version}>
            <bdi>{liveVersion ?? t('Not released')}</bdi>
          </span>{' '}
          <span className={styles.states}>
            {!enabled && (
              <Badge tone={isOptional(module) ? 'neutral' : 'danger'}>{t('Switched off')}</Badge>
            )}{' '}
            {live?.misfit && <Badge tone="danger">{t('Does not fit')}</Badge>}{' '}
            {live?.failing && <Badge tone="danger">{t('Failing')}</Badge>}{' '}
            {followsBuiltin && <Badge>{t('Follows installed release')}</Badge>}{' '}
            {liveVersion && !followsBuiltin && <Badge tone="success">{t('Team release')}</Badge>}{' '}
            {canary && (
              <Badge tone="warning">
                {t('Canary {version} · {percent}%', {
                  version: canary.version,
                  percent: canary.percent,
                })}
              </Badge>
            )}
          </span>{' '}
          <span className={styles.errors}>{live && <ErrorRate {...live} />}</span>
        </button>
      </h2>
      {open && <ModuleDetails module={module} />}
    </li>
  );
}
