import { Notice, toast } from '@foyer-club/shared';
import { DropZone, Field, SelectField, useFormikContext } from '@foyer-club/shared/forms';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { ImageUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { countImages, type BlogValues } from '../blog-values';
import type { EditorMode } from '../editor-modes';
import fieldStyles from './blog-fields.module.css';
import { ImageGrid } from './image-grid';
import styles from './images-field.module.css';

export function ImagesField({ mode }: { mode: EditorMode }): ReactNode {
  const { values, setValues, setFieldTouched } = useFormikContext<BlogValues>();
  const [refused, setRefused] = useState(false);
  const count = countImages(values);

  function change(changes: Partial<BlogValues>): void {
    setRefused(false);
    void setFieldTouched('images', true, false);
    void setValues({ ...values, ...changes });
  }

  function add(files: File[]): void {
    const tooMany = count + files.length > LIMITS.blogImages;
    if (tooMany) toast.error(mode.tooManyImages);
    if (tooMany && mode.refusesExtraImages) setRefused(true);
    else change({ images: [...values.images, ...files] });
  }

  return (
    <>
      <SelectField name="imageSize" label={t('Image Size')} className={fieldStyles.choice}>
        {!values.imageSize && <option value="">{t('Choose a size')}</option>}
        <option value="square">{t('Square (1:1)')}</option>
        <option value="sixByNine">{t('Portrait (16:9)')}</option>
      </SelectField>
      <Field
        name="images"
        label={t('Upload Images (Max {most})', { most: LIMITS.blogImages })}
        hint={plural(count, '{count} image(s) selected', '{count} image(s) selected')}
      >
        {(ties) => (
          <DropZone
            {...ties}
            name="images"
            multiple
            accept={mode.imageTypes}
            icon={<ImageUp size={20} aria-hidden />}
            prompt={
              count
                ? t('Choose more images, or drop them here')
                : t('Choose images, or drop them here')
            }
            className={styles.zone}
            onChoose={add}
            onLeave={() => void setFieldTouched('images')}
          />
        )}
      </Field>
      {/* The edit dialog covers toasts. */}
      {refused && (
        <Notice tone="danger" className={styles.refusal}>
          {plural(
            LIMITS.blogImages - count,
            'Nothing was added: there is room for {count} more.',
            'Nothing was added: there is room for {count} more.',
          )}
        </Notice>
      )}
      {count > 0 && <ImageGrid body={values} onChange={change} />}
    </>
  );
}
