import { Notice } from '@foyer-club/shared';
import {
  LeaveGuard,
  SubmitButton,
  UploadProgress,
  useFormikContext,
} from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAutosave } from '../drafts/use-autosave';
import type { Sitting } from '../drafts/use-sitting';
import { unfinishedFields } from './blog-schema';
import { hasNewFiles, type BlogValues } from './blog-values';
import type { EditorMode } from './editor-modes';
import styles from './submit-bar.module.css';

interface SubmitBarProps {
  mode: EditorMode;
  sitting: Sitting;
  saved: BlogValues;
  progress: number;
}

/** The submit button, why it is disabled, and what has become of the draft or the upload. */
export function SubmitBar({ mode, sitting, saved, progress }: SubmitBarProps): ReactNode {
  const { values, isSubmitting } = useFormikContext<BlogValues>();
  const draft = useAutosave(sitting, values, saved);
  const unfinished = unfinishedFields(mode.schema, values);

  return (
    <div className={styles.bar}>
      {draft === 'failed' && (
        <Notice tone="warning" className={styles.wide}>
          {t(
            'This browser could not keep your draft. Its storage may be full or blocked, so send the post before you leave.',
          )}
        </Notice>
      )}
      {draft === 'failed' && !isSubmitting && <LeaveGuard />}
      {isSubmitting && hasNewFiles(values) && (
        <div className={styles.wide}>
          <UploadProgress progress={progress} />
        </div>
      )}
      <SubmitButton busyLabel={mode.busyLabel} disabled={unfinished.length > 0}>
        {mode.submitLabel}
      </SubmitButton>
      {unfinished.length > 0 && (
        <p>{t('Still to finish: {fields}', { fields: unfinished.join(t(', ')) })}</p>
      )}
      {draft === 'kept' && (
        <p className={styles.kept}>
          <Check size={16} aria-hidden />
          {t('Draft kept on this device')}
        </p>
      )}
    </div>
  );
}
