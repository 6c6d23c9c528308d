import type { Attendance } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureTable } from '../charts/figure-table';
import { Section } from './section';

export function Collectors({ collectors }: Pick<Attendance, 'collectors'>): ReactNode {
  return (
    <Section title="Collected by" note="Each ticket is paid once, to whoever’s scan counted.">
      <FigureTable
        label="Collected by"
        columns={['Name', 'Tickets', 'Amount']}
        rows={collectors.map(({ name = 'Deleted user', tickets, amount, currency }) => [
          name,
          tickets.toLocaleString('en-US'),
          formatPrice(amount, currency),
        ])}
      />
    </Section>
  );
}
