import { Button, Card } from '@foyer-club/shared';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { CreateTokenDialog } from './create-token-dialog';
import { useAdminTokensQuery } from './tokens-api';
import styles from './tokens-section.module.css';
import { TokensTable } from './tokens-table';
import { TRUST_WARNING } from './trust-warning';

export function TokensSection(): ReactNode {
  const { data: tokens, error, refetch } = useAdminTokensQuery();
  const [creating, setCreating] = useState(false);

  function showTokens(): ReactNode {
    if (error) {
      return (
        <div className={styles.inset}>
          <LoadFailed prefix="Error fetching tokens:" error={error} onRetry={refetch} />
        </div>
      );
    }
    if (!tokens) return <SkeletonRows count={1} />;
    if (tokens.length > 0) return <TokensTable tokens={tokens} />;
    return <p className={styles.inset}>No tokens yet. Only admins can publish modules.</p>;
  }

  return (
    <Card as="section" flush aria-label="Publishing tokens">
      <div className={styles.header}>
        <div>
          <h2>Publishing tokens</h2>
          <p>A token lets a team release one module. {TRUST_WARNING}</p>
        </div>
        <Button size="sm" onClick={() => setCreating(true)}>
          <KeyRound aria-hidden />
          New Token
        </Button>
      </div>
      {showTokens()}
      {creating && <CreateTokenDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}
