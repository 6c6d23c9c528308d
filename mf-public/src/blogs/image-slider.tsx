import { Carousel, Notice, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { ImagePreview } from './image-preview';
import styles from './image-slider.module.css';

const SLIDE_EVERY_MS = 4000;

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

function picturesAcross(square: boolean): number {
  if (innerWidth >= 1024) return square ? 3 : 2;
  return innerWidth >= 768 && square ? 2 : 1;
}

export function NoImages(): ReactNode {
  return <Notice>{t('No images available for this post.')}</Notice>;
}

/** A post's pictures sliding by, as many abreast as the window has room for. */
export function ImageSlider({ post }: { post: Blog }): ReactNode {
  const [previewed, setPreviewed] = useState<number>();
  const square = post.imageSize !== 'sixByNine';
  // The server draws as many as the widest window shows, and the styles fit them to this one.
  const most = Math.min(square ? 3 : 2, post.images.length);
  const across = useSyncExternalStore(
    onResize,
    () => picturesAcross(square),
    () => most,
  );
  if (post.images.length === 0) return <NoImages />;

  const perView = Math.min(across, post.images.length);
  return (
    <>
      <Carousel
        images={post.images}
        imageSize={post.imageSize}
        label={post.title}
        perView={perView}
        sizes={`min(${Math.ceil(48 / perView)}rem, 92vw)`}
        intervalMs={previewed === undefined ? SLIDE_EVERY_MS : undefined}
        className={most > 1 ? `${styles[`upTo${most}`]} ${square ? styles.square : ''}` : undefined}
        onOpen={setPreviewed}
      />
      <ImagePreview post={post} index={previewed} onClose={() => setPreviewed(undefined)} />
    </>
  );
}
