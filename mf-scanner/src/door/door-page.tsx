import { Brand } from '@foyer-club/shared';
import { useRef, type ReactNode } from 'react';
import { CameraControls } from '../camera/camera-controls';
import { useCamera } from '../camera/use-camera';
import { useScans } from '../checking/use-scans';
import { useCodeReader } from '../decoding/use-code-reader';
import { VerdictScreen } from '../verdict/verdict-screen';
import styles from './door-page.module.css';
import { EventPicker } from './event-picker';
import { StatusLine } from './status-line';
import { useDoorEvent } from './use-door-event';
import { Viewfinder } from './viewfinder';

export default function DoorPage(): ReactNode {
  const videoRef = useRef<HTMLVideoElement>(null);
  const event = useDoorEvent();
  const { state, take, dismiss } = useScans(event.id);
  const camera = useCamera(videoRef);
  const reader = useCodeReader(videoRef, take);
  const isHolding = camera.status === 'live' && reader.isHolding;

  function chooseEvent(id: string): void {
    event.choose(id);
    dismiss();
    reader.forget();
  }

  return (
    <main className={styles.page}>
      {/* A verdict gives way to the keyboard, which would otherwise move unseen behind it. */}
      <div className={styles.door} onFocus={state.step === 'done' ? dismiss : undefined}>
        <header className={styles.header}>
          <Brand />
          <h1>QR Scanner</h1>
        </header>
        <EventPicker event={event} onChoose={chooseEvent} />
        <Viewfinder videoRef={videoRef} camera={camera} reader={reader} />
        <StatusLine step={state.step} isHolding={isHolding} />
        <div className={styles.dock}>
          <CameraControls camera={camera} />
        </div>
      </div>
      {state.step === 'done' && (
        <VerdictScreen
          outcome={state.outcome}
          isHeld={isHolding}
          onRetry={state.retry}
          onClose={dismiss}
        />
      )}
    </main>
  );
}
