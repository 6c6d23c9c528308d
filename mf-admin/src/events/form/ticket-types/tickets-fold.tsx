import type { ClubEvent } from '@foyer-club/shared';
import { SelectField, useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../event-fields.module.css';
import type { EventValues } from '../event-values';
import { Fold } from '../fold';
import { TypesEditor } from './types-editor';

const GUEST_COUNTS = Array.from({ length: LIMITS.guestsPerHolder }, (_, index) => index + 1);

export function TicketsFold({ saved }: { saved?: ClubEvent }): ReactNode {
  const { ticketTypes, guestsPerHolder } = useFormikContext<EventValues>().values;
  const count = ticketTypes.length;
  return (
    <Fold
      icon={Ticket}
      title={t('Ticket types and guests')}
      status={count > 0 ? plural(count, '{count} type', '{count} types') : undefined}
      holdsValue={count > 0 || guestsPerHolder !== '0'}
    >
      <p className={styles.note}>
        {t('The types share the event’s capacity. One that has tickets cannot be removed.')}
      </p>
      <TypesEditor saved={saved} />
      <SelectField
        name="guestsPerHolder"
        label={t('Guests for Each Holder')}
        hint={t('Each guest gets a named ticket, and takes a seat.')}
      >
        <option value="0">{t('No guests')}</option>
        {GUEST_COUNTS.map((most) => (
          <option key={most} value={most}>
            {plural(most, 'Up to {count} guest', 'Up to {count} guests')}
          </option>
        ))}
      </SelectField>
    </Fold>
  );
}
