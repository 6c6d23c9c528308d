import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { DropZone } from './drop-zone';
import { Field, type FieldProps } from './field';
import { FilePreview } from './file-preview';
import styles from './image-field.module.css';
import { useChosenFile } from './use-chosen-file';

interface ImageFieldProps extends FieldProps {
  /** What the picker offers: PNG and JPEG unless given. Check the type in the schema too. */
  accept?: string;
  /** The stored picture, shown until another is chosen. */
  currentUrl?: string;
}

/** A drop zone for one picture, with a preview. Its value is a `File`, or `null` at first. */
export function ImageField({
  accept = 'image/png,image/jpeg',
  currentUrl,
  ...field
}: ImageFieldProps): ReactNode {
  const { t } = useWords();
  const [file, choose] = useChosenFile(field.name);

  return (
    <Field {...field}>
      {(ties) => (
        <DropZone
          {...ties}
          name={field.name}
          accept={accept}
          icon={<ImageUp size={20} aria-hidden />}
          prompt={
            file?.name ??
            (currentUrl
              ? t('Choose another image, or drop it here')
              : t('Choose an image, or drop it here'))
          }
          onChoose={choose}
        >
          {file && <FilePreview file={file} alt={t('Chosen image')} className={styles.preview} />}
          {!file && currentUrl && (
            <img src={currentUrl} alt={t('Current image')} className={styles.preview} />
          )}
        </DropZone>
      )}
    </Field>
  );
}
