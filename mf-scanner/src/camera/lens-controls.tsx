import { IconButton, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Flashlight, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';

/** Some phones report what a camera can do only once it has run for a moment. */
const SETTLE_MS = 500;
const ZOOM_STEPS = 3;

// The DOM's types lack these two.
interface Abilities extends MediaTrackCapabilities {
  zoom?: { min: number; max: number };
  torch?: boolean;
}
interface Lens extends MediaTrackSettings {
  zoom?: number;
  torch?: boolean;
}

/** The torch and zoom buttons, for a camera that has them. */
export function LensControls({ track }: { track: MediaStreamTrack }): ReactNode {
  const [abilities, setAbilities] = useState<Abilities>({});
  const [lens, setLens] = useState<Lens>({});

  useEffect(() => {
    const timer = setTimeout(() => {
      const { zoom }: Lens = track.getSettings();
      setAbilities(track.getCapabilities?.() ?? {});
      setLens(zoom === undefined ? {} : { zoom });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [track]);

  function adjust(change: Lens, failure: string): void {
    // New constraints replace the old, so both settings go every time.
    const next = { ...lens, ...change };
    track.applyConstraints({ advanced: [next] }).then(
      () => setLens(next),
      () => toast.error(failure),
    );
  }

  const { min, max } = abilities.zoom ?? { min: 1, max: 1 };
  const step = (max - min) / ZOOM_STEPS;
  const level = Math.round(((lens.zoom ?? min) - min) / step);
  const zoomTo = (next: number): void =>
    adjust(
      { zoom: next === ZOOM_STEPS ? max : min + next * step },
      t('The camera would not zoom.'),
    );

  return (
    <>
      {abilities.torch && (
        <IconButton
          label={t('Torch')}
          variant={lens.torch ? 'primary' : 'secondary'}
          aria-pressed={lens.torch ?? false}
          onClick={() => adjust({ torch: !lens.torch }, t('The torch would not switch.'))}
        >
          <Flashlight aria-hidden />
        </IconButton>
      )}
      {max > min && (
        <>
          <IconButton
            label={t('Zoom out')}
            variant="secondary"
            disabled={level <= 0}
            onClick={() => zoomTo(level - 1)}
          >
            <ZoomOut aria-hidden />
          </IconButton>
          <IconButton
            label={t('Zoom in')}
            variant="secondary"
            disabled={level >= ZOOM_STEPS}
            onClick={() => zoomTo(level + 1)}
          >
            <ZoomIn aria-hidden />
          </IconButton>
        </>
      )}
    </>
  );
}
