import { Dialog, toast, type ClubEvent, type PastedList } from '@foyer-club/shared';
import { Form, SelectField, SubmitButton, TextAreaField, yup } from '@foyer-club/shared/forms';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import type { FormSchema } from '../../panel/checked-by';
import { likelyType } from '../shapes';
import { TypeField } from '../type-field';
import { isShortOfSeats, ListPreview } from './list-preview';
import styles from './list-preview.module.css';
import {
  useAdminPreviewListMutation,
  useAdminTakeListMutation,
  type Pasted,
} from './pasted-list-api';

const schema = (): FormSchema =>
  yup.object({ list: yup.string().trim().required(t('Paste at least one email address.')) });

const canTake = (preview: PastedList | undefined): preview is PastedList =>
  preview !== undefined && preview.people.length > 0 && !isShortOfSeats(preview);

function labelOf({ action }: Pasted, preview: PastedList | undefined): string {
  if (!canTake(preview)) return t('Preview');
  const count = preview.people.length;
  return action === 'add'
    ? plural(count, 'Give {count} ticket', 'Give {count} tickets')
    : plural(count, 'Send {count} invitation', 'Send {count} invitations');
}

/** The first press shows what a list would do, and the second does it, unless the list was changed. */
export function PastedListDialog({
  event,
  onClose,
}: {
  event: ClubEvent;
  onClose: () => void;
}): ReactNode {
  const [readList] = useAdminPreviewListMutation();
  const [takeList] = useAdminTakeListMutation();
  const [read, setRead] = useState<{ of: Pasted; preview: PastedList }>();
  const previewOf = (values: Pasted): PastedList | undefined =>
    read?.of === values ? read.preview : undefined;
  const blank: Pasted = { action: 'invite', list: '', ticketTypeId: likelyType(event)?.id };

  async function submit(values: Pasted): Promise<void> {
    const sent = { id: event.id, ...values };
    if (!canTake(previewOf(values))) {
      setRead({ of: values, preview: await readList(sent).unwrap() });
      return;
    }
    toast.success((await takeList(sent).unwrap()).message);
    onClose();
  }

  return (
    <Dialog title={t('Invite or add people')} onClose={onClose}>
      <Form initialValues={blank} schema={schema()} onSubmit={submit}>
        {({ values }) => {
          const preview = previewOf(values);
          return (
            <>
              <SelectField
                name="action"
                label={t('What they get')}
                hint={
                  values.action === 'add'
                    ? t(
                        'They answer no questions, and pay any price at the door. Whoever has no account gets one. You see only what you paste here.',
                      )
                    : t('They register by themselves. No seat is kept for them.')
                }
              >
                <option value="invite">{t('An invitation')}</option>
                <option value="add">{t('A ticket')}</option>
              </SelectField>
              {values.action === 'add' && <TypeField event={event} />}
              <TextAreaField
                name="list"
                label={t('Email addresses')}
                hint={t('Up to {most}, with or without names: from a mail, a chat or a sheet.', {
                  most: LIMITS.pastedPeople,
                })}
                dir="ltr"
                rows={5}
                spellCheck={false}
              />
              {preview && <ListPreview preview={preview} />}
              <div onClickCapture={ignoreSecondClick} className={styles.submit}>
                <SubmitButton>{labelOf(values, preview)}</SubmitButton>
              </div>
            </>
          );
        }}
      </Form>
    </Dialog>
  );
}
