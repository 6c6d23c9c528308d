import type { ClubEvent } from '@foyer-club/shared';
import { SelectField, useFormikContext } from '@foyer-club/shared/forms';
import { formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { hasTypeChoice } from './shapes';

/** A form's type, if there is a choice. One that is removed meanwhile stays on show until another is chosen. */
export function TypeSelect({
  event,
  children,
}: {
  event: ClubEvent;
  children: ReactNode;
}): ReactNode {
  const { ticketTypeId } = useFormikContext<{ ticketTypeId?: string }>().values;
  const isRemoved =
    Boolean(ticketTypeId) && !event.ticketTypes.some(({ id }) => id === ticketTypeId);
  if (!isRemoved && !hasTypeChoice(event)) return null;
  return (
    <SelectField name="ticketTypeId" label={t('Ticket Type')}>
      {isRemoved && (
        <option value={ticketTypeId} disabled>
          {t('Removed. Choose another.')}
        </option>
      )}
      {children}
    </SelectField>
  );
}

/** The type of the tickets that a host is about to give. */
export function TypeField({ event }: { event: ClubEvent }): ReactNode {
  return (
    <TypeSelect event={event}>
      {event.ticketTypes.map(({ id, name, price, available }) => (
        <option key={id} value={id}>
          {t('{name}: {price} ({available} left)', {
            name,
            price: formatPrice(price, event.currency),
            available,
          })}
        </option>
      ))}
    </TypeSelect>
  );
}
