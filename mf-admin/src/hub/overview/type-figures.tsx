import type { ClubEvent } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../../attendance/section';
import { FigureTable } from '../../charts/figure-table';

export function TypeFigures({ event }: { event: ClubEvent }): ReactNode {
  return (
    <Section title={t('Ticket types')} note={t('The types share the event’s capacity.')}>
      <FigureTable
        label={t('Ticket types')}
        columns={[t('Ticket Type'), t('Tickets'), t('Seats left')]}
        rows={event.ticketTypes.map(({ name, issued = 0, available }) => [
          name,
          formatNumber(issued),
          formatNumber(available),
        ])}
      />
    </Section>
  );
}
