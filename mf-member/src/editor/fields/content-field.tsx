import { TextAreaField, useField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './content-field.module.css';
import { LivePreview } from './live-preview';

export function ContentField(): ReactNode {
  const [{ value }] = useField<string>('content');
  return (
    <div className={styles.desk}>
      <TextAreaField
        name="content"
        label={t('Content')}
        placeholder={t('Begin writing...')}
        hint={t('Plain text, Markdown or HTML: ## Heading, **bold**, - list')}
        rows={10}
        className={styles.source}
      />
      <LivePreview source={value} />
    </div>
  );
}
