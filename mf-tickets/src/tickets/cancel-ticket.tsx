import { Sentence, type Ticket } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { useTicketsCancelMutation } from './tickets-api';

export function CancelTicket({ ticket }: { ticket: Ticket }): ReactNode {
  const { id: userId } = useUser();
  const [sendCancellation] = useTicketsCancelMutation();
  const { title } = ticket.eventData;

  return (
    <ConfirmedButton
      variant="ghost"
      size="sm"
      aria-label={t('Cancel Ticket for {title}', { title })}
      question={t('Cancel this ticket?')}
      consequence={
        <>
          <Sentence
            text={t('Your seat at <title/> goes to somebody else, and this QR code stops working.')}
            parts={{ title }}
          />
          {Boolean(ticket.guests?.length) && ` ${t('Your guests’ tickets are cancelled with it.')}`}
        </>
      }
      yesLabel={t('Yes, Cancel It')}
      noLabel={t('Keep Ticket')}
      action={() => sendCancellation({ userId, ticketId: ticket.id }).unwrap()}
      failureMessage={t(
        'No answer came, so the ticket may or may not be cancelled. Check your connection.',
      )}
    >
      <TicketX aria-hidden />
      {t('Cancel Ticket')}
    </ConfirmedButton>
  );
}
