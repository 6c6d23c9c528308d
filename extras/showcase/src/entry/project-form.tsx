import { Dialog, Notice, toast } from '@foyer-club/shared';
import { ImageField, SubmitButton, TextAreaField, TextField, yup } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FIELDS, RecordForm, type Project } from '../data';
import { toWebAddress } from '../project/web-address';

interface Props {
  event: string;
  /** The one to correct. */
  project?: Project;
  onClose: () => void;
}

export function ProjectForm({ event, project, onClose }: Props): ReactNode {
  const schema = yup.object({
    link: yup.string().test({
      message: t('Enter an address that begins with https:// or http://'),
      test: (link) => !link?.trim() || !!toWebAddress(link),
    }),
  });

  return (
    <Dialog title={project ? t('Edit your project') : t('Submit a Project')} onClose={onClose}>
      {project?.approved && (
        <Notice tone="warning">
          {t('A change hides your project until a host approves it again. It keeps its votes.')}
        </Notice>
      )}
      <RecordForm
        collection="projects"
        record={project}
        fixed={{ event }}
        schema={schema}
        onSaved={({ approved }) => {
          toast.success(approved ? t('Your project is saved.') : t('Sent for approval.'));
          onClose();
        }}
      >
        <TextField name="title" label={t('Title')} maxLength={FIELDS.title.max} />
        <TextField
          name="team"
          label={t('Team')}
          hint={t('Its name, or your names. This will be public.')}
          maxLength={FIELDS.team.max}
        />
        <TextAreaField
          name="description"
          label={t('Description')}
          hint={t('Up to {most} characters.', { most: FIELDS.description.max })}
          maxLength={FIELDS.description.max}
          rows={3}
        />
        <ImageField
          name="picture"
          label={t('Picture')}
          accept="image/png,image/jpeg,image/gif,image/webp"
          currentUrl={project?.picture.smallUrl}
        />
        <TextField
          name="link"
          label={t('Link (optional)')}
          type="url"
          maxLength={FIELDS.link.max}
        />
        <SubmitButton>{t('Send for Approval')}</SubmitButton>
      </RecordForm>
    </Dialog>
  );
}
