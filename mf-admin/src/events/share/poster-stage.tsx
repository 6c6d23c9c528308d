import { Button, Card, toast, type EventSharing } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Maximize, Printer, RectangleHorizontal, RectangleVertical } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Poster, type Format } from './poster';
import styles from './poster-stage.module.css';

/** The poster or the slide. While one is on show, it is all that the page prints. */
export function PosterStage({ sharing }: { sharing: EventSharing }): ReactNode {
  const [format, setFormat] = useState<Format>('a4');
  const stage = useRef<HTMLDivElement>(null);
  const formats = [
    { value: 'a4', Icon: RectangleVertical, name: t('A4 Poster') },
    { value: 'slide', Icon: RectangleHorizontal, name: t('Slide') },
  ] as const;

  async function print(): Promise<void> {
    // On a slow line the cover may still be on its way. One that fails must not stop the rest.
    const pictures = stage.current?.querySelectorAll('img') ?? [];
    await Promise.allSettled(Array.from(pictures, (picture) => picture.decode()));
    window.print();
  }

  function fillScreen(): void {
    stage.current
      ?.requestFullscreen()
      .catch(() => toast.error(t('The browser did not allow full screen.')));
  }

  return (
    <Card as="section" aria-label={t('Poster or slide')} className={styles.card}>
      <div className={styles.tools}>
        <div className={styles.formats}>
          {formats.map(({ value, Icon, name }) => (
            <Button
              key={value}
              variant={value === format ? 'secondary' : 'ghost'}
              aria-pressed={value === format}
              onClick={() => setFormat(value)}
            >
              <Icon aria-hidden />
              {name}
            </Button>
          ))}
        </div>
        {format === 'slide' && document.fullscreenEnabled && (
          <Button variant="secondary" onClick={fillScreen}>
            <Maximize aria-hidden />
            {t('Full Screen')}
          </Button>
        )}
        <Button onClick={() => void print()}>
          <Printer aria-hidden />
          {t('Print')}
        </Button>
      </div>
      <div ref={stage} className={styles.stage} data-format={format}>
        <div className={styles.paper}>
          <Poster sharing={sharing} format={format} />
        </div>
      </div>
    </Card>
  );
}
