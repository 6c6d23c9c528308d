import type { Attendance } from '@foyer-club/shared';
import { formatNumber, formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureTable } from '../charts/figure-table';
import { Section } from './section';

export function Collectors({ collectors }: Pick<Attendance, 'collectors'>): ReactNode {
  return (
    <Section
      title={t('Collected by')}
      note={t('Each ticket is paid once, to whoever’s scan counted.')}
    >
      <FigureTable
        label={t('Collected by')}
        columns={[t('Name'), t('Tickets'), t('Amount')]}
        rows={collectors.map(({ name = t('Deleted user'), tickets, amount, currency }) => [
          name,
          formatNumber(tickets),
          formatPrice(amount, currency),
        ])}
      />
    </Section>
  );
}
