import { IconButton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { isMuted, setMuted } from './muting';
import { unlockSound, overrideSilentMode } from './signals';

/** Every one, not only the first: a phone suspends the sound again after a call. */
const GESTURES = ['pointerup', 'keydown'];

/** Mutes the verdicts on this device. While it is on the page, any touch unlocks their sound. */
export function SoundToggle(): ReactNode {
  const [muted, showMuted] = useState(isMuted);

  useEffect(() => {
    // The touch may have been the one that led to this page.
    if (navigator.userActivation?.hasBeenActive) unlockSound();
    for (const gesture of GESTURES) addEventListener(gesture, unlockSound, true);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, unlockSound, true);
    };
  }, []);

  useEffect(() => (muted ? undefined : overrideSilentMode()), [muted]);

  function toggle(): void {
    setMuted(!muted);
    showMuted(!muted);
  }

  return (
    <IconButton label={muted ? t('Turn sound on') : t('Turn sound off')} onClick={toggle}>
      {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
    </IconButton>
  );
}
