import { EmptyState, ErrorState, Spinner } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { CameraOff } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Camera } from '../camera/use-camera';
import type { FoundCode } from '../decoding/decoder-messages';
import type { CodeReader } from '../decoding/use-code-reader';
import styles from './viewfinder.module.css';

interface Devices {
  camera: Camera;
  reader: CodeReader;
}

/** Outlines a code. It is cropped as the video is, so the frame's pixels are its coordinates. */
function Tracker({ code: { frame, corners } }: { code: FoundCode }): ReactNode {
  return (
    <svg
      className={styles.tracker}
      viewBox={`0 0 ${frame.width} ${frame.height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
    </svg>
  );
}

function Overlay({ camera, reader }: Devices): ReactNode {
  if (camera.status === 'failed') {
    const { title, advice } = camera.problem;
    return (
      <ErrorState className={styles.cover} title={title} message={advice} onRetry={camera.turnOn} />
    );
  }
  if (reader.hasFailed)
    return (
      <ErrorState
        className={styles.cover}
        title={t('Barcode detection service unavailable.')}
        message={t('Check the connection, then try again.')}
        onRetry={reader.restart}
      />
    );
  if (camera.status === 'off')
    return (
      <div className={styles.cover}>
        <EmptyState icon={<CameraOff />} title={t('The camera is off')} />
      </div>
    );
  if (camera.status === 'starting') return <Spinner label={t('Starting the camera...')} />;
  return reader.tracked ? <Tracker code={reader.tracked} /> : <div className={styles.target} />;
}

/** The camera's picture, or the reason that there is none. */
export function Viewfinder({
  videoRef,
  ...devices
}: Devices & { videoRef: Ref<HTMLVideoElement> }): ReactNode {
  return (
    <div className={styles.viewfinder} data-scheme="dark">
      <video ref={videoRef} aria-label={t('Camera view')} muted playsInline />
      <div className={styles.overlay}>
        <Overlay {...devices} />
      </div>
    </div>
  );
}
