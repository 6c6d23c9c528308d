import { Notice, type ImportReport } from '@foyer-club/shared';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { roleTexts } from '../users/role-texts';

const MOST_NAMED = 10;

/** Names whoever would get more rights than an ordinary user, wherever in the list they are. */
export function RightsWarning({ people }: { people: ImportReport['users'] }): ReactNode {
  return (['admin', 'member', 'scanner'] as const).map((role) => {
    const holders = people.filter((person) => person.role === role);
    if (holders.length === 0) return null;
    const named = holders
      .slice(0, MOST_NAMED)
      .map(({ email, row }) => t('{email} (row {row})', { email, row }));
    if (holders.length > MOST_NAMED)
      named.push(t('and {others} more', { others: holders.length - MOST_NAMED }));
    const { label, rights } = roleTexts(role);
    return (
      <Notice key={role} tone="warning">
        <strong>
          {plural(
            holders.length,
            '{count} person will get the {role} role:',
            '{count} people will get the {role} role:',
            { count: formatNumber(holders.length), role: label },
          )}
        </strong>
        {` ${named.join(t(', '))}. ${rights}`}
      </Notice>
    );
  });
}
