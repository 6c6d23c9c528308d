import { Brand } from '@foyer-club/shared';
import { LanguageSwitch } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { useRef, type ReactNode } from 'react';
import { CameraControls } from '../camera/camera-controls';
import { useCamera } from '../camera/use-camera';
import { asksForMoney } from '../checking/outcome';
import { useScans } from '../checking/use-scans';
import { useUndo } from '../checking/use-undo';
import { useCodeReader } from '../decoding/use-code-reader';
import { SoundToggle } from '../feedback/sound-toggle';
import { useWakeLock } from '../feedback/use-wake-lock';
import { useDoor } from '../list/use-door';
import { NameSearch } from '../search/name-search';
import { SessionPicker } from '../sessions/session-picker';
import { StatusBar } from '../status/status-bar';
import { TypedCode } from '../typing/typed-code';
import { VerdictScreen } from '../verdict/verdict-screen';
import styles from './door-page.module.css';
import { EventPicker } from './event-picker';
import { StatusLine } from './status-line';
import { useDoorEvent } from './use-door-event';
import { Viewfinder } from './viewfinder';

// A dialog would hide the verdict, and a ticket would be used up unseen.
const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

export default function DoorPage(): ReactNode {
  const videoRef = useRef<HTMLVideoElement>(null);
  const event = useDoorEvent();
  const door = useDoor(event.id);
  const { state, take, enqueue, dismiss } = useScans(door);
  const undo = useUndo(door);
  const camera = useCamera(videoRef);
  const reader = useCodeReader(videoRef, (text) => !isDialogOpen() && take(text));
  const isHolding = camera.status === 'live' && reader.isHolding;
  const isCollecting = state.step === 'done' && asksForMoney(state.outcome);
  useWakeLock();

  function chooseEvent(id: string): void {
    event.choose(id);
    dismiss();
    reader.forget();
  }

  function chooseSession(id?: string): void {
    door.session.choose(id);
    dismiss();
    reader.forget();
  }

  function undoVerdict(): void {
    if (state.step === 'done' && state.admission) void undo(state.admission);
    dismiss();
  }

  return (
    <main className={styles.page}>
      {/* A verdict gives way to the keyboard, which would otherwise move unseen behind it.
          One that asks for money stays, and keeps the keyboard out instead. */}
      <div
        className={styles.door}
        inert={isCollecting}
        onFocus={state.step === 'done' && !isCollecting ? dismiss : undefined}
      >
        <header className={styles.header}>
          <Brand />
          <h1>{t('QR Scanner')}</h1>
          <LanguageSwitch />
          <SoundToggle />
        </header>
        <EventPicker event={event} onChoose={chooseEvent} />
        <SessionPicker door={door} onChoose={chooseSession} />
        <StatusBar door={door} />
        <Viewfinder videoRef={videoRef} camera={camera} reader={reader} />
        <StatusLine step={state.step} isHolding={isHolding} />
        <div className={styles.byHand}>
          <NameSearch
            tickets={door.entrants}
            onCheckIn={({ id }) => enqueue({ ticketId: id })}
            onUndo={({ id, used }) => used && void undo({ ticketId: id, scanId: used.scanId })}
          />
          <TypedCode onText={(qrId) => enqueue({ qrId })} />
        </div>
        <div className={styles.dock}>
          <CameraControls camera={camera} />
        </div>
      </div>
      {state.step === 'done' && (
        <VerdictScreen
          outcome={state.outcome}
          event={event.choices?.find(({ id }) => id === event.id)}
          sessions={door.list?.sessions}
          isHeld={isHolding}
          onRetry={state.retry}
          onUndo={state.admission && undoVerdict}
          onClose={dismiss}
        />
      )}
    </main>
  );
}
