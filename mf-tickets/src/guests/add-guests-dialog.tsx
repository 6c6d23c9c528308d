import { Dialog, toast, type Ticket } from '@foyer-club/shared';
import { Form, SubmitButton, yup } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { Total } from '../order-form/total';
import { useTicketsAddGuestsMutation } from '../tickets/tickets-api';
import { GuestFields, guestsRule, type Guests } from './guest-fields';
import styles from './guests.module.css';

interface AddGuestsDialogProps {
  ticket: Ticket;
  /** How many more may come. */
  room: number;
  onClose: () => void;
}

export default function AddGuestsDialog({
  ticket,
  room,
  onClose,
}: AddGuestsDialogProps): ReactNode {
  const [addGuests] = useTicketsAddGuestsMutation();
  const { id, eventData } = ticket;
  const [first] = useState((ticket.guests?.length ?? 0) + 1);
  const { price, currency } = ticket.guestOffer ?? ticket;

  async function submit({ guests }: { guests: Guests }): Promise<void> {
    await addGuests({ id, guests, seenPrice: { amount: price, currency } }).unwrap();
    toast.success(t('Each guest now has a ticket, under your own.'));
    onClose();
  }

  return (
    <Dialog title={t('Add a guest')} onClose={onClose}>
      <Form
        initialValues={{ guests: [{ name: '' }] }}
        schema={yup.object({ guests: guestsRule() })}
        onSubmit={submit}
        failureMessage={t('Your guests’ tickets could not be confirmed.')}
      >
        {({ values: { guests } }) => (
          <>
            <GuestFields most={room} least={1} first={first} />
            <div className={styles.stack}>
              <Total event={{ ...eventData, currency }} price={price} count={guests.length} />
              <SubmitButton>{t('Get tickets')}</SubmitButton>
            </div>
          </>
        )}
      </Form>
    </Dialog>
  );
}
