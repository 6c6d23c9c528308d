import { Carousel, Dialog, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './image-preview.module.css';

interface ImagePreviewProps {
  post: Blog;
  /** The picture that it opens at. Without one it is closed. */
  index: number | undefined;
  onClose: () => void;
}

/** A post's pictures, large and uncropped. */
export function ImagePreview({ post, index, onClose }: ImagePreviewProps): ReactNode {
  const pictures = useRef<HTMLDivElement>(null);
  const open = index !== undefined;
  // The arrow keys turn the pictures only from inside the carousel.
  useEffect(() => {
    if (open) pictures.current?.querySelector<HTMLElement>('button:last-child')?.focus();
  }, [open]);

  return (
    <Dialog open={open} title={post.title} onClose={onClose} className={styles.preview}>
      <div ref={pictures}>
        <Carousel
          images={post.images}
          imageSize={post.imageSize}
          label={t('Image preview')}
          startAt={index}
          sizes="min(64rem, 92vw)"
          className={styles.pictures}
        />
      </div>
    </Dialog>
  );
}
