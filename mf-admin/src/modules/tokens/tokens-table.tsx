import { Button, type ModuleToken } from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { DenseTable } from '../dense-table';
import { Moment } from '../moment';
import { useAdminRevokeTokenMutation } from './tokens-api';

const COLUMNS = ['Module', 'Label', 'By', 'Created', 'Last used'];

const nameOf = ({ module, label }: ModuleToken): string =>
  label ? `${module} · ${label}` : module;

export function TokensTable({ tokens }: { tokens: ModuleToken[] }): ReactNode {
  const [toRevoke, setToRevoke] = useState<ModuleToken>();
  const [revokeToken] = useAdminRevokeTokenMutation();

  const rows = tokens.map((token) => ({
    key: token.id,
    heading: token.module,
    cells: [
      token.label || '—',
      token.createdBy,
      <Moment at={token.createdAt} />,
      token.lastUsedAt ? <Moment at={token.lastUsedAt} /> : 'Never',
    ],
    actions: (
      <Button
        variant="secondary"
        size="sm"
        aria-label={`Revoke ${nameOf(token)}`}
        onClick={() => setToRevoke(token)}
      >
        Revoke
      </Button>
    ),
  }));
  return (
    <>
      <DenseTable label="Tokens" columns={COLUMNS} rows={rows} />
      {toRevoke && (
        <ConfirmAction
          question="Revoke this token?"
          subject={<bdi>{nameOf(toRevoke)}</bdi>}
          confirmLabel="Yes, Revoke"
          action={() => revokeToken(toRevoke.id).unwrap()}
          onClose={() => setToRevoke(undefined)}
        >
          It stops working at once. What it has released stays live. This cannot be undone.
        </ConfirmAction>
      )}
    </>
  );
}
