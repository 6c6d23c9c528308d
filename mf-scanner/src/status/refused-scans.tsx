import { Button, Dialog, toast, useClub } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatTime, plural, t } from '@foyer-club/shared/rules';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { idOf, type DoorWrite } from '../checking/use-scan-queue';
import type { Door } from '../list/use-door';
import styles from './status-bar.module.css';

function report(change: Promise<void>): void {
  change.catch(() => toast.error(t('This phone’s storage is full or blocked.')));
}

function describeWrite({ body }: DoorWrite, timeZone: string): string {
  if ('undoId' in body) return t('Undo');
  return body.scannedAt
    ? t('Scan at {time}', { time: formatTime(body.scannedAt, timeZone) })
    : t('Scan', { context: 'noun' });
}

function RefusedScan({ write, door }: { write: DoorWrite; door: Door }): ReactNode {
  const { timeZone } = useClub();
  const { body } = write;
  const ticketId =
    'ticketId' in body ? body.ticketId : door.acts.find(({ id }) => id === idOf(write))?.ticketId;
  const name = door.tickets?.find(({ id }) => id === ticketId)?.name;

  return (
    <li>
      <strong>
        {describeWrite(write, timeZone)}
        {name && ': '}
        <bdi>{name}</bdi>
      </strong>
      <p>
        <bdi>{write.refusal}</bdi>
      </p>
      <div className={styles.choices} onClickCapture={ignoreSecondClick}>
        <Button variant="secondary" size="sm" onClick={() => report(door.queue.retry(write))}>
          {t('Try again')}
        </Button>
        <Button variant="danger" size="sm" onClick={() => report(door.queue.discard(write))}>
          {t('Discard')}
        </Button>
      </div>
    </li>
  );
}

function Review({ door }: { door: Door }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="danger" size="sm" onClick={() => setOpen(true)}>
        <TriangleAlert aria-hidden />
        {plural(
          door.queue.refused.length,
          'Review {count} scan not accepted',
          'Review {count} scans not accepted',
        )}
      </Button>
      <Dialog open={isOpen} title={t('Scans not accepted')} onClose={() => setOpen(false)}>
        <p>{t('The server has not recorded these. They hold up no other scan.')}</p>
        <ul className={styles.refused}>
          {door.queue.refused.map((write) => (
            <RefusedScan key={write.key} write={write} door={door} />
          ))}
        </ul>
      </Dialog>
    </>
  );
}

/** The scans and undos that the server refused, each with its reason. */
export function RefusedScans({ door }: { door: Door }): ReactNode {
  return door.queue.refused.length > 0 && <Review door={door} />;
}
