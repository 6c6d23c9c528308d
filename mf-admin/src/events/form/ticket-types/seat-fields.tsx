import { useClub, type ClubEvent } from '@foyer-club/shared';
import { CheckboxField, FormRow, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { capacityHint, priceHint } from '../event-hints';
import type { Offer } from './type-drafts';

/** The seats and, until there is a list of ticket types, their price and approval. */
export function SeatFields({ saved }: { saved?: ClubEvent }): ReactNode {
  const { currency } = useClub();
  const hasOneType = useFormikContext<Offer>().values.ticketTypes.length === 0;
  return (
    <>
      <FormRow>
        {hasOneType && (
          <TextField
            name="price"
            label={t('Price')}
            hint={priceHint(currency, saved)}
            inputMode="decimal"
          />
        )}
        <TextField
          name="capacity"
          label={t('Capacity')}
          hint={saved && capacityHint(saved)}
          inputMode="numeric"
        />
        {saved && (
          <TextField
            name="availableTickets"
            label={t('Available Tickets')}
            hint={t('Lower it to hold seats back.')}
            inputMode="numeric"
          />
        )}
      </FormRow>
      {hasOneType && (
        <CheckboxField
          name="needsApproval"
          label={t('Needs Approval')}
          hint={t('People apply, and you choose who gets a ticket.')}
        />
      )}
    </>
  );
}
