import { Notice, type ImportReport } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ROLE_TEXTS } from '../users/role-texts';
import { countPeople } from './count-people';

const MOST_NAMED = 10;

/** Names whoever would get more rights than an ordinary user, wherever in the list they are. */
export function RightsWarning({ people }: { people: ImportReport['users'] }): ReactNode {
  return (['admin', 'member', 'scanner'] as const).map((role) => {
    const holders = people.filter((person) => person.role === role);
    if (holders.length === 0) return null;
    const named = holders.slice(0, MOST_NAMED).map(({ email, row }) => `${email} (row ${row})`);
    if (holders.length > MOST_NAMED) named.push(`and ${holders.length - MOST_NAMED} more`);
    const { label, rights } = ROLE_TEXTS[role];
    return (
      <Notice key={role} tone="warning">
        <strong>{`${countPeople(holders.length)} will get the ${label} role:`}</strong>
        {` ${named.join(', ')}. ${rights}`}
      </Notice>
    );
  });
}
