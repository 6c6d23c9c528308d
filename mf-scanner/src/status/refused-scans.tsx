import { Button, Dialog, toast, useClub } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatTime } from '@foyer-club/shared/rules';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { idOf, type DoorWrite } from '../checking/use-scan-queue';
import type { Door } from '../list/use-door';
import { countScans } from './count-scans';
import styles from './status-bar.module.css';

function report(change: Promise<void>): void {
  change.catch(() => toast.error('This phone’s storage is full or blocked.'));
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
        {'undoId' in body ? 'Undo' : 'Scan'}
        {'scannedAt' in body && body.scannedAt && ` at ${formatTime(body.scannedAt, timeZone)}`}
        {name && ': '}
        <bdi>{name}</bdi>
      </strong>
      <p>{write.refusal}</p>
      <div className={styles.choices} onClickCapture={ignoreSecondClick}>
        <Button variant="secondary" size="sm" onClick={() => report(door.queue.retry(write))}>
          Try again
        </Button>
        <Button variant="danger" size="sm" onClick={() => report(door.queue.discard(write))}>
          Discard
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
        Review {countScans(door.queue.refused.length)} not accepted
      </Button>
      <Dialog open={isOpen} title="Scans not accepted" onClose={() => setOpen(false)}>
        <p>The server has not recorded these. They hold up no other scan.</p>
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
