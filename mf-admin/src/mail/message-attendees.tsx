import { Button, Dialog, Sentence, toast, type ClubEvent } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import {
  Form,
  LeaveGuard,
  SubmitButton,
  TextAreaField,
  TextField,
  useFormikContext,
  useKeepThroughLogIn,
  yup,
} from '@foyer-club/shared/forms';
import { NOTICE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { Mail } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import styles from './message-attendees.module.css';

interface Draft {
  subject: string;
  message: string;
}

const DRAFT_KEY = 'message to attendees';
const BLANK: Draft = { subject: '', message: '' };

const schema = yup.object({
  subject: yup
    .string()
    .trim()
    .required(NOTICE_MESSAGES.subjectRequired)
    .max(LIMITS.noticeSubjectLength, NOTICE_MESSAGES.subjectTooLong),
  message: yup
    .string()
    .trim()
    .required(NOTICE_MESSAGES.messageRequired)
    .max(LIMITS.noticeMessageLength, NOTICE_MESSAGES.messageTooLong),
});

const { useAdminMessageAttendeesMutation } = defineEndpoints((build) => ({
  adminMessageAttendees: build.mutation({
    query: ({ id, ...body }: Draft & { id: string }) =>
      request('POST /events/{id}/message', { path: { id }, body }),
  }),
}));

function KeepDraft({ onChange }: { onChange: (draft: Draft) => void }): null {
  const { values } = useFormikContext<Draft>();
  useEffect(() => onChange(values), [onChange, values]);
  return null;
}

/** A button, and the dialog in which an admin writes to everybody with a ticket. */
export function MessageAttendees({ event }: { event: Pick<ClubEvent, 'id' | 'title'> }): ReactNode {
  const [open, setOpen] = useState(false);
  // Kept out here, so that closing the dialog by accident loses nothing.
  const [draft, setDraft] = useState(BLANK);
  const draftId = useId();
  const [send] = useAdminMessageAttendeesMutation();
  const unsent = draft.subject || draft.message ? draft : undefined;
  useKeepThroughLogIn(DRAFT_KEY, unsent, (kept) => {
    setDraft(kept);
    setOpen(true);
  });

  async function submit(values: Draft): Promise<void> {
    toast.success((await send({ id: event.id, ...values }).unwrap()).message);
    setDraft(BLANK);
    setOpen(false);
  }

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        <Mail aria-hidden />
        {t('Message Attendees')}
      </Button>
      {unsent && <LeaveGuard />}
      <Dialog open={open} title={t('Message Attendees')} onClose={() => setOpen(false)}>
        <Form draft={draftId} initialValues={draft} schema={schema} onSubmit={submit}>
          <KeepDraft onChange={setDraft} />
          <p className={styles.intro}>
            <Sentence
              text={t(
                'Everybody with a ticket to <title/> gets a mail of their own, but for walk-ins and those who unsubscribed. Replies go to your address.',
              )}
              parts={{ title: event.title }}
            />
          </p>
          <TextField name="subject" label={t('Subject')} dir="auto" autoComplete="off" />
          <TextAreaField name="message" label={t('Message')} dir="auto" rows={7} />
          <SubmitButton>{t('Send Message')}</SubmitButton>
        </Form>
      </Dialog>
    </>
  );
}
