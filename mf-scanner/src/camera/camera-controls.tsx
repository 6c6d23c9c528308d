import { IconButton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Camera as CameraOn, CameraOff, SwitchCamera } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './camera-controls.module.css';
import { LensControls } from './lens-controls';
import type { Camera } from './use-camera';

/** A camera that is asked again while it closes reports that it is busy. */
const REST_MS = 1000;

export function CameraControls({ camera }: { camera: Camera }): ReactNode {
  const [isResting, setResting] = useState(false);
  const isOff = camera.status === 'off';

  const thenRest = (action: () => void) => (): void => {
    action();
    setResting(true);
    setTimeout(() => setResting(false), REST_MS);
  };

  return (
    <div role="group" aria-label={t('Camera')} className={styles.controls}>
      <IconButton
        label={isOff ? t('Turn camera on') : t('Turn camera off')}
        variant={isOff ? 'primary' : 'secondary'}
        disabled={isResting}
        onClick={thenRest(isOff ? camera.turnOn : camera.turnOff)}
      >
        {isOff ? <CameraOn aria-hidden /> : <CameraOff aria-hidden />}
      </IconButton>
      {camera.switchToNext && (
        <IconButton
          label={t('Switch camera')}
          variant="secondary"
          disabled={isResting || isOff}
          onClick={thenRest(camera.switchToNext)}
        >
          <SwitchCamera aria-hidden />
        </IconButton>
      )}
      {camera.status === 'live' && <LensControls key={camera.track.id} track={camera.track} />}
    </div>
  );
}
