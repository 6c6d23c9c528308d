import { Button, Card } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { CreateTokenDialog } from './create-token-dialog';
import { useAdminTokensQuery } from './tokens-api';
import styles from './tokens-section.module.css';
import { TokensTable } from './tokens-table';
import { trustWarning } from './trust-warning';

export function TokensSection(): ReactNode {
  const { data: tokens, error, refetch } = useAdminTokensQuery();
  const [creating, setCreating] = useState(false);

  function showTokens(): ReactNode {
    if (error) {
      return (
        <div className={styles.inset}>
          <LoadFailed prefix={t('Error fetching tokens:')} error={error} onRetry={refetch} />
        </div>
      );
    }
    if (!tokens) return <SkeletonRows count={1} />;
    if (tokens.length > 0) return <TokensTable tokens={tokens} />;
    return <p className={styles.inset}>{t('No tokens yet. Only admins can publish modules.')}</p>;
  }

  return (
    <Card as="section" flush aria-label={t('Publishing tokens')}>
      <div className={styles.header}>
        <div>
          <h2>{t('Publishing tokens')}</h2>
          <p>
            {t('A token lets a team release one module.')} {trustWarning()}
          </p>
        </div>
        <Button variant="secondary" size="sm" onClick={() => setCreating(true)}>
          <KeyRound aria-hidden />
          {t('New Token')}
        </Button>
      </div>
      {showTokens()}
      {creating && <CreateTokenDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}
