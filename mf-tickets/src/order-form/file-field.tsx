import { Button, readFailure } from '@foyer-club/shared';
import { DropZone, Field, UploadProgress, useField } from '@foyer-club/shared/forms';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import { QUESTION_MESSAGES, type FileAnswer } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { FileCheck, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './order-form.module.css';

interface AnswerUpload {
  id: string;
  file: File;
  onProgress: (fraction: number) => void;
}

const { useTicketsUploadAnswerMutation } = defineEndpoints((build) => ({
  ticketsUploadAnswer: build.mutation({
    query: ({ id, file, onProgress }: AnswerUpload) =>
      request('POST /events/{id}/answer-files', { path: { id }, form: { file }, onProgress }),
  }),
}));

export interface FileFieldProps {
  name: string;
  label: string;
  eventId: string;
  /** Told as an upload starts and ends, so that the form is not sent without its file. */
  onUploads: (change: 1 | -1) => void;
}

/** A file that is uploaded as soon as it is chosen. A failure keeps the one before it. */
export function FileField({ name, label, eventId, onUploads }: FileFieldProps): ReactNode {
  const [{ value }, , { setValue }] = useField<FileAnswer | ''>(name);
  const [send, { isLoading }] = useTicketsUploadAnswerMutation();
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<string>();
  const most = QUESTION_LIMITS.fileMegabytes;

  async function upload([file]: File[]): Promise<void> {
    if (!file || isLoading) return;
    if (file.size > most * 2 ** 20) return setFailure(QUESTION_MESSAGES.fileTooLarge());
    setFailure(undefined);
    setProgress(0);
    onUploads(1);
    const { data: reply, error } = await send({ id: eventId, file, onProgress: setProgress });
    if (reply) await setValue(reply.data);
    else setFailure(readFailure(error, t('The upload failed. Please try again.')).message);
    onUploads(-1);
  }

  return (
    <Field
      name={name}
      label={label}
      hint={t('One file, up to {most} MB. Only you, the hosts and admins can open it.', { most })}
    >
      {(ties) => (
        <div className={styles.file}>
          <DropZone
            {...ties}
            name={name}
            icon={value ? <FileCheck aria-hidden /> : <Upload aria-hidden />}
            prompt={value ? value.name : t('Choose a file, or drop it here')}
            onChoose={(files) => void upload(files)}
          />
          {isLoading && <UploadProgress progress={progress} />}
          {failure && <p role="alert">{failure}</p>}
          {value && !isLoading && (
            <Button variant="ghost" size="sm" onClick={() => void setValue('')}>
              {t('Remove the file')}
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
