import { TextAreaField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { BlogValues } from '../blog-values';
import type { EditorMode } from '../editor-modes';
import styles from './blog-fields.module.css';
import { ContentField } from './content-field';
import { FileField } from './file-field';
import { ImagesField } from './images-field';
import { TypeField } from './type-field';

const SCHEME = 'https://';

/** The fields that every post has, then those of the chosen type. */
export function BlogFields({ mode }: { mode: EditorMode }): ReactNode {
  const { values, isSubmitting } = useFormikContext<BlogValues>();
  const { blogType } = values;
  return (
    // What was typed during an upload would be neither sent nor kept.
    <fieldset disabled={isSubmitting} className={styles.fields}>
      <TypeField />
      <TextField
        name="title"
        label={t('Title')}
        placeholder={t('Name your post')}
        autoComplete="off"
        className={styles.title}
      />
      <TextAreaField
        name="description"
        label={t('Description')}
        placeholder={t('A short summary, shown in lists and link previews')}
        rows={3}
      />
      {blogType === 'content' && <ContentField />}
      {blogType === 'file' && <FileField />}
      {blogType === 'images' && <ImagesField mode={mode} />}
      {blogType === 'link' && (
        <TextField name="link" label={t('Link')} type="url" dir="ltr" placeholder={SCHEME} />
      )}
    </fieldset>
  );
}
