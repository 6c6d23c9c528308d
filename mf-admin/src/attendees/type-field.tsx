import type { ClubEvent } from '@foyer-club/shared';
import { SelectField } from '@foyer-club/shared/forms';
import { formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** The type of the tickets that a host is about to give. */
export function TypeField({ event }: { event: ClubEvent }): ReactNode {
  return (
    <SelectField name="ticketTypeId" label={t('Ticket Type')}>
      {event.ticketTypes.map(({ id, name, price, available }) => (
        <option key={id} value={id}>
          {t('{name}: {price} ({available} left)', {
            name,
            price: formatPrice(price, event.currency),
            available,
          })}
        </option>
      ))}
    </SelectField>
  );
}
