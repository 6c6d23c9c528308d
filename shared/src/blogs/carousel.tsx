import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { useHydrated } from '../platform/use-hydrated';
import { useWords } from '../platform/words';
import { isRightToLeft } from '../rules/language';
import { IconButton } from '../ui/button';
import { BlogImage } from './blog-image';
import styles from './carousel.module.css';
import { useAutoAdvance } from './use-auto-advance';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const SWIPE_PIXELS = 40;

interface CarouselProps {
  /** A post's `images`. At least one. */
  images: readonly string[];
  /** `sixByNine` is drawn at 2:3, and anything else square. */
  imageSize?: string;
  /** Names the carousel and its pictures, such as by the post's title. */
  label: string;
  /** Advances by itself this often, except under the pointer, with focus, or with reduced motion. */
  intervalMs?: number;
  /** How many pictures stand side by side. */
  perView?: number;
  /** The picture to start at, counted from 0. */
  startAt?: number;
  /** How wide one picture is drawn, as for an `img`. */
  sizes?: string;
  /** Makes each picture a button. */
  onOpen?: (index: number) => void;
  /** Its class may set `--slide-ratio`, `--slide-fit` and `--slide-max-height`. */
  className?: string;
  /** Drawn under the pictures, such as thumbnails. */
  children?: (index: number, show: (index: number) => void) => ReactNode;
}

/** A post's pictures in a ring, turned by its buttons, the arrow keys or a swipe. */
export function Carousel({
  images,
  imageSize,
  label,
  intervalMs,
  perView = 1,
  startAt = 0,
  sizes = '(min-width: 44rem) 24rem, 92vw',
  onOpen,
  className,
  children,
}: CarouselProps): ReactNode {
  // It counts on past either end, so that the last picture slides into the first like any other.
  const [position, setPosition] = useState(startAt);
  const nextButton = useRef<HTMLButtonElement>(null);
  const touchedAt = useRef(0);
  const hydrated = useHydrated();
  const { t, say } = useWords();
  // Which way the right-hand side leads.
  const rightward = say(isRightToLeft) ? -1 : 1;
  const total = images.length;
  const turns = total > perView;
  const indexAt = (offset: number): number =>
    turns ? (((position + offset) % total) + total) % total : offset;
  const { moving, pauseHandlers } = useAutoAdvance(turns ? intervalMs : undefined, setPosition);

  function turnByKey({ key, target }: KeyboardEvent): void {
    const step = ARROW_STEPS[key];
    if (!step || !turns) return;
    setPosition(position + step * rightward);
    // A picture that slides out of view cannot keep the focus.
    if ((target as Element).matches(`.${styles.slide} *`)) nextButton.current?.focus();
  }

  function slideAt(offset: number): ReactNode {
    const index = indexAt(offset);
    const alt = t('{label}, image {number} of {total}', { label, number: index + 1, total });
    const picture = <BlogImage path={images[index] ?? ''} alt={alt} sizes={sizes} />;
    const outside = offset < 0 || offset >= perView;
    return (
      <div
        key={position + offset}
        inert={outside}
        aria-hidden={outside}
        className={styles.slide}
        data-offset={offset}
        style={hydrated ? ({ '--offset': offset } as CSSProperties) : undefined}
      >
        {onOpen ? (
          <button type="button" aria-haspopup="dialog" onClick={() => onOpen(index)}>
            {picture}
          </button>
        ) : (
          picture
        )}
      </div>
    );
  }

  return (
    <div
      role="group"
      aria-roledescription={t('carousel')}
      aria-label={label}
      className={clsx(styles.carousel, imageSize === 'sixByNine' && styles.portrait, className)}
      onKeyDown={turnByKey}
      {...pauseHandlers}
    >
      <div
        className={styles.stage}
        style={hydrated ? ({ '--across': perView } as CSSProperties) : undefined}
        onTouchStart={({ changedTouches }) => (touchedAt.current = changedTouches[0]?.clientX ?? 0)}
        onTouchEnd={({ changedTouches }) => {
          const moved = (changedTouches[0]?.clientX ?? 0) - touchedAt.current;
          if (turns && Math.abs(moved) > SWIPE_PIXELS)
            setPosition(position - Math.sign(moved) * rightward);
        }}
      >
        {turns
          ? Array.from({ length: perView + 2 }, (_, place) => slideAt(place - 1))
          : images.map((_, place) => slideAt(place))}
        {(turns || perView === 1) && (
          <div data-scheme="dark" className={styles.controls}>
            {turns && (
              <IconButton
                label={t('Previous image')}
                size="sm"
                onClick={() => setPosition(position - 1)}
              >
                <ChevronLeft aria-hidden />
              </IconButton>
            )}
            <span aria-live={moving ? 'off' : 'polite'}>
              {t('{number} / {total}', { number: indexAt(0) + 1, total })}
            </span>
            {turns && (
              <IconButton
                ref={nextButton}
                label={t('Next image')}
                size="sm"
                onClick={() => setPosition(position + 1)}
              >
                <ChevronRight aria-hidden />
              </IconButton>
            )}
          </div>
        )}
      </div>
      {children?.(indexAt(0), (index) => setPosition(position + index - indexAt(0)))}
    </div>
  );
}
