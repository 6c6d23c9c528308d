import { Badge, Button, type ModuleStatus } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import type { Intent } from '../changes/change-dialog';
import { DenseTable } from '../dense-table';
import { Moment } from '../moment';
import { ErrorRate } from './error-rate';
import styles from './module-details.module.css';
import { useNewest } from './use-newest';

const COLUMNS = ['Version', 'By', 'Published', 'Size', 'Errors'];

interface VersionsTableProps {
  module: ModuleStatus;
  onChoose: (intent: Intent) => void;
}

function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

export function VersionsTable({ module, onChoose }: VersionsTableProps): ReactNode {
  const { liveVersion, builtinVersion, canary } = module;
  const [versions, toggle] = useNewest(module.versions, 'Versions', ({ version }) =>
    [liveVersion, canary?.version].includes(version),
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
        {offer('Preview', { kind: 'preview', version })}
        {offer('Canary', { kind: 'canary', version })}
        {offer(
          'Release',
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
          <code>{version}</code> {version === liveVersion && <Badge tone="success">Live</Badge>}{' '}
          {version === canary?.version && <Badge tone="warning">{`${canary.percent}%`}</Badge>}{' '}
          {version === builtinVersion && <Badge>Built-in</Badge>}{' '}
          {failing && <Badge tone="danger">Failing</Badge>}{' '}
          {misfit && (
            <>
              <Badge tone="danger">Does not fit</Badge>{' '}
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
      <DenseTable label="Versions" columns={COLUMNS} rows={rows} />
      {toggle}
    </>
  );
}
