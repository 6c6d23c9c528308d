import { BlogImage, Carousel, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ImagePreview } from '../blogs/image-preview';
import { NoImages } from '../blogs/image-slider';
import styles from './gallery.module.css';

/** A post's pictures one at a time, above their thumbnails. */
export function Gallery({ post }: { post: Blog }): ReactNode {
  const [previewed, setPreviewed] = useState<number>();
  const { images, imageSize, title } = post;
  if (images.length === 0) return <NoImages />;

  return (
    <>
      <Carousel
        images={images}
        imageSize={imageSize}
        label={title}
        sizes="min(44rem, 92vw)"
        onOpen={setPreviewed}
        className={imageSize === 'sixByNine' ? styles.portrait : undefined}
      >
        {(current, show) =>
          images.length > 1 && (
            <div className={styles.thumbnails}>
              {images.map((path, index) => (
                <button
                  key={path}
                  type="button"
                  aria-current={index === current}
                  onClick={() => show(index)}
                >
                  <BlogImage
                    path={path}
                    alt={t('Show image {number}', { number: index + 1 })}
                    sizes="5rem"
                  />
                </button>
              ))}
            </div>
          )
        }
      </Carousel>
      <ImagePreview post={post} index={previewed} onClose={() => setPreviewed(undefined)} />
    </>
  );
}
