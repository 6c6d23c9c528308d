import { Button, toast, useSession } from '@foyer-club/shared';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import type { WaitingWrite } from '@foyer-club/shared/offline';
import {
  logOutKeepingOutbox,
  onOutboxChange,
  readOutbox,
  takeOver,
  WIPED_EVENT,
} from '@foyer-club/shared/offline-host';
import { plural, t } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'react-redux';
import { useNavigate } from 'react-router';
import { ReleaseBar } from '../releases/release-bar';

const DOOR_URLS = ['/tickets/scan', '/tickets/undoScan'];

/** Everybody's scans in the outbox. */
function useUnsentScans(): WaitingWrite[] {
  const [writes, setWrites] = useState<WaitingWrite[]>([]);
  useEffect(() => {
    const read = (): void => void readOutbox().then(setWrites, () => {});
    // Reading would make the store again.
    const forget = (): void => setWrites([]);
    const stopListening = onOutboxChange(read);
    addEventListener(WIPED_EVENT, forget);
    read();
    return () => {
      stopListening();
      removeEventListener(WIPED_EVENT, forget);
    };
  }, []);
  return writes.filter(({ url }) => DOOR_URLS.includes(url));
}

/** Says on every page that this device holds scans which nobody is sending, and offers a way. */
export function HeldScans(): ReactNode {
  const store = useStore();
  const navigate = useNavigate();
  const { status, user } = useSession();
  const mayScan = user?.rules.includes('door:scan') ?? false;
  const held = useUnsentScans().filter(({ userId }) => !mayScan || userId !== user?.id);
  if (held.length === 0 || status === 'restoring' || status === 'offline') return null;

  const count = held.length;
  const bar = (advice: string, label?: string, act?: () => Promise<void>): ReactNode => (
    <ReleaseBar
      label={t('Unsent scans')}
      actions={
        act && (
          <Button size="sm" onClick={() => void act()}>
            {label}
          </Button>
        )
      }
    >
      <strong>
        {plural(
          count,
          'This device holds {count} scan that the club has not received.',
          'This device holds {count} scans that the club has not received.',
        )}
      </strong>
      {` ${advice}`}
    </ReleaseBar>
  );

  const anybody = plural(
    count,
    'Anybody who works the door can log in here and hand it in.',
    'Anybody who works the door can log in here and hand them in.',
  );
  if (!user) return bar(anybody);
  if (!mayScan) {
    return bar(anybody, t('Switch Account'), async () => {
      await logOutKeepingOutbox(store);
      await navigate(SHELL_PATHS.logIn);
    });
  }
  return bar(
    plural(
      count,
      'Somebody else made it, and you can hand it in under your name.',
      'Somebody else made them, and you can hand them in under your name.',
    ),
    t('Hand In'),
    () =>
      takeOver(user.id, held).then(
        () => toast.info(t('The scans are yours, and are being sent.')),
        () => toast.error(t('This device’s storage is full or blocked.')),
      ),
  );
}
