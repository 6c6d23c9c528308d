import type { Ticket } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useCallback, useState, type ReactNode } from 'react';
import { qrImageUrl } from './qr-image';
import styles from './ticket-card.module.css';

interface TicketCodeProps {
  ticket: Pick<Ticket, 'qrCode' | 'code'>;
  /** What tells it from other codes. */
  title: string;
  savedImage: ArrayBuffer | undefined;
}

/** What a door reads: the QR image, and the same code in groups of four for typing. */
export function TicketCode({ ticket, title, savedImage }: TicketCodeProps): ReactNode {
  const [hasFailed, setFailed] = useState(false);

  const showSaved = useCallback(
    (image: HTMLImageElement) => {
      if (!savedImage) return;
      const url = URL.createObjectURL(new Blob([savedImage], { type: 'image/png' }));
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [savedImage],
  );

  return (
    <>
      {hasFailed && !savedImage ? (
        <p className={styles.missing}>
          {t('The QR code did not load. The door can type the code below.')}
        </p>
      ) : (
        <img
          ref={showSaved}
          src={savedImage ? undefined : qrImageUrl(ticket)}
          alt={t('QR code for {title}', { title })}
          className={styles.code}
          onError={() => setFailed(true)}
        />
      )}
      <p className={styles.groups}>
        <span className="visually-hidden">{t('Ticket code:')} </span>
        <code dir="ltr" lang="en">
          {ticket.code
            .toUpperCase()
            .match(/.{1,4}/g)
            ?.join(' ')}
        </code>
      </p>
    </>
  );
}
