import { Button, type ModuleToken } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { DenseTable } from '../dense-table';
import { Moment } from '../moment';
import { useAdminRevokeTokenMutation } from './tokens-api';

const columns = (): string[] => [t('Module'), t('Label'), t('By'), t('Created'), t('Last used')];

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
      token.lastUsedAt ? <Moment at={token.lastUsedAt} /> : t('Never'),
    ],
    actions: (
      <Button
        variant="secondary"
        size="sm"
        aria-label={t('Revoke {name}', { name: nameOf(token) })}
        onClick={() => setToRevoke(token)}
      >
        {t('Revoke')}
      </Button>
    ),
  }));
  return (
    <>
      <DenseTable label={t('Tokens')} columns={columns()} rows={rows} />
      {toRevoke && (
        <ConfirmAction
          question={t('Revoke this token?')}
          subject={<bdi>{nameOf(toRevoke)}</bdi>}
          confirmLabel={t('Yes, Revoke')}
          action={() => revokeToken(toRevoke.id).unwrap()}
          onClose={() => setToRevoke(undefined)}
        >
          {t('It stops working at once. What it has released stays live. This cannot be undone.')}
        </ConfirmAction>
      )}
    </>
  );
}
