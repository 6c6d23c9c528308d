import { Button, Dialog, Sentence, toast, type GuestTicket, type Ticket } from '@foyer-club/shared';
import { saveFile, useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { downloadImage } from '../tickets/qr-image';
import { TicketCode } from '../tickets/ticket-code';
import { useTicketsCancelMutation } from '../tickets/tickets-api';
import styles from './guests.module.css';

function RemoveGuest({ guest }: { guest: GuestTicket }): ReactNode {
  const { id: userId } = useUser();
  const [cancel] = useTicketsCancelMutation();
  return (
    <ConfirmedButton
      variant="ghost"
      question={t('Remove this guest?')}
      consequence={
        <Sentence
          text={t('The seat of <name/> goes to somebody else, and their QR code stops working.')}
          parts={{ name: guest.holderName }}
        />
      }
      yesLabel={t('Yes, Remove')}
      noLabel={t('Keep Ticket')}
      action={() => cancel({ userId, ticketId: guest.id }).unwrap()}
      failureMessage={t(
        'No answer came, so the ticket may or may not be cancelled. Check your connection.',
      )}
    >
      {t('Remove guest')}
    </ConfirmedButton>
  );
}

interface GuestDialogProps {
  ticket: Ticket;
  guest: GuestTicket;
  savedImage: ArrayBuffer | undefined;
  canRemove: boolean;
  onClose: () => void;
}

export function GuestDialog({
  ticket,
  guest,
  savedImage,
  canRemove,
  onClose,
}: GuestDialogProps): ReactNode {
  const { title } = ticket.eventData;
  const name = guest.holderName;

  /** Through the device's share sheet, or else as a download. */
  async function sendOn(): Promise<void> {
    const image = savedImage ?? (await downloadImage(guest));
    if (!image)
      return void toast.error(t('The QR code could not be loaded. Check your connection.'));
    const file = new File([image], `${name}.png`, { type: 'image/png' });
    try {
      await navigator.share({
        files: [file],
        text: t('Ticket of {name} for {title}', { name, title }),
      });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasDismissed) saveFile(file, file.name);
    }
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className={styles.stack}>
        <div>
          <TicketCode ticket={guest} title={name} savedImage={savedImage} />
        </div>
        <Button onClick={() => void sendOn()}>
          <Share2 aria-hidden />
          {t('Send to your guest')}
        </Button>
        {canRemove && <RemoveGuest guest={guest} />}
      </div>
    </Dialog>
  );
}
