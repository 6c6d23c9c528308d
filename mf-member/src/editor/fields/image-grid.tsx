import { BlogImage, IconButton } from '@foyer-club/shared';
import { FilePreview } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { BlogBody } from '../blog-values';
import styles from './image-grid.module.css';

interface ImageGridProps {
  body: BlogBody;
  onChange: (changes: Partial<BlogBody>) => void;
}

/** The stored pictures and then the chosen ones, cropped as readers will see them. */
export function ImageGrid({ body, onChange }: ImageGridProps): ReactNode {
  const grid = useRef<HTMLUListElement>(null);
  const { existingImages, images, imageSize } = body;

  function removeButton(label: string, changes: Partial<BlogBody>): ReactNode {
    const remove = (): void => {
      // The pressed button goes away, and the keyboard would lose its place.
      const picker = grid.current?.closest('form')?.elements.namedItem('images');
      if (picker instanceof HTMLElement) picker.focus({ preventScroll: true });
      onChange(changes);
    };
    return (
      <IconButton label={label} variant="secondary" size="sm" onClick={remove}>
        <X aria-hidden />
      </IconButton>
    );
  }

  return (
    <ul ref={grid} aria-label={t('Selected images')} data-size={imageSize} className={styles.grid}>
      {existingImages.map((path, index) => (
        <li key={path}>
          <BlogImage path={path} alt={t('Image {number}', { number: index + 1 })} sizes="10rem" />
          {removeButton(t('Remove image {number}', { number: index + 1 }), {
            existingImages: existingImages.filter((kept) => kept !== path),
          })}
        </li>
      ))}
      {images.map((file, index) => (
        <li key={index}>
          {/* Shows through if the browser cannot draw the file. */}
          <span dir="auto" aria-hidden>
            {file.name}
          </span>
          <FilePreview file={file} alt={file.name} />
          {removeButton(t('Remove {name}', { name: file.name }), {
            images: images.filter((_, other) => other !== index),
          })}
        </li>
      ))}
    </ul>
  );
}
