import { Carousel, Notice, type Blog } from '@foyer-club/shared';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { ImagePreview } from './image-preview';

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
  return <Notice>No images available for this post.</Notice>;
}

/** A post's pictures sliding by, as many abreast as the window has room for. */
export function ImageSlider({ post }: { post: Blog }): ReactNode {
  const [previewed, setPreviewed] = useState<number>();
  const across = useSyncExternalStore(onResize, () =>
    picturesAcross(post.imageSize !== 'sixByNine'),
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
        onOpen={setPreviewed}
      />
      <ImagePreview post={post} index={previewed} onClose={() => setPreviewed(undefined)} />
    </>
  );
}
