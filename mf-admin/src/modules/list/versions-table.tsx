import { Badge, Button, type ModuleStatus } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Intent } from '../changes/change-dialog';
import { DenseTable } from '../dense-table';
import { formatSize } from '../format-size';
import { Moment } from '../moment';
import { ErrorRate } from './error-rate';
import styles from './module-details.module.css';
import { useNewest } from './use-newest';

const columns = (): string[] => [
  t('Version'),
  t('By'),
  t('Published', { context: 'date' }),
  t('Size'),
  t('Errors'),
];

interface VersionsTableProps {
  module: ModuleStatus;
  onChoose: (intent: Intent) => void;
}

export function VersionsTable({ module, onChoose }: VersionsTableProps): ReactNode {
  const { liveVersion, builtinVersion, canary } = module;
  const [versions, toggle] = useNewest(
    module.versions,
    {
      all: t('Show All {total} Versions', { total: module.versions.length }),
      fewer: t('Show Fewer Versions'),
    },
    ({ version }) => [liveVersion, canary?.version].includes(version),
  );

  function showActions(version: string): ReactNode {
    if (version === liveVersion) return null;
    const offer = (label: string, intent: Intent): ReactNode => (
      <Button
        variant="secondary"
        size="sm"
        aria-label={`${label} ${version}`}
        onClick={() => onChoose(intent)}
      >
        {label}
      </Button>
    );
    return (
      <>
        {offer(t('Preview'), { kind: 'preview', version })}
        {offer(t('Canary'), { kind: 'canary', version })}
        {offer(
          t('Release'),
          version === builtinVersion ? { kind: 'followBuiltin' } : { kind: 'release', version },
        )}
      </>
    );
  }

  const rows = versions.map(
    ({ version, publishedBy, publishedAt, size, failing, misfit, ...counts }) => ({
      key: version,
      heading: (
        <span className={styles.version}>
          <code dir="ltr">{version}</code>{' '}
          {version === liveVersion && <Badge tone="success">{t('Live')}</Badge>}{' '}
          {version === canary?.version && (
            <Badge tone="warning">{formatNumber(canary.percent / 100, { style: 'percent' })}</Badge>
          )}{' '}
          {version === builtinVersion && <Badge>{t('Built-in')}</Badge>}{' '}
          {failing && <Badge tone="danger">{t('Failing')}</Badge>}{' '}
          {misfit && (
            <>
              <Badge tone="danger">{t('Does not fit')}</Badge>{' '}
              <span className={styles.misfit}>{misfit}</span>
            </>
          )}
        </span>
      ),
      cells: [
        publishedBy,
        <Moment at={publishedAt} />,
        formatSize(size),
        <ErrorRate {...counts} />,
      ],
      actions: !misfit && showActions(version),
    }),
  );
  return (
    <>
      <DenseTable label={t('Versions')} columns={columns()} rows={rows} />
      {toggle}
    </>
  );
}
