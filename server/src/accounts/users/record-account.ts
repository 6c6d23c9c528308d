import type { Transaction } from '../../core/database/open-database';
import { listChanges } from '../../core/journal/changes';
import type { AuditedKind } from '../../core/journal/kinds';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { UserRow } from './tables';

const FIELDS = [
  'name',
  'email',
  'pendingEmail',
  'passwordHash',
  'phoneNumber',
  'college',
  'major',
  'studentNumber',
  'role',
  'mayCreateEvents',
  'language',
] as const;

/** Records what differs in an account. Of a new one, only the role is worth telling. */
export function recordAccount(
  trx: Transaction,
  site: Site,
  kind: AuditedKind,
  { by, before, after }: { by: Named; before?: UserRow; after: UserRow },
): Promise<void> {
  const changes = before ? listChanges(before, after, FIELDS) : [{ field: 'role', to: after.role }];
  return record(trx, site, kind, { by, person: nameAccount(before ?? after), changes });
}
