import { toast, type ClubEvent } from '@foyer-club/shared';
import {
  Form,
  SubmitButton,
  TextAreaField,
  TextField,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { NOTICE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { AudienceFields, audienceIn } from './audience-fields';
import { useAdminMessageAttendeesMutation, type Draft } from './event-messages-api';

const BLANK: Draft = {
  group: 'holders',
  ticketTypeId: '',
  sessionId: '',
  subject: '',
  message: '',
};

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

export function MessageForm({ event }: { event: ClubEvent }): ReactNode {
  const [send] = useAdminMessageAttendeesMutation();

  async function submit(values: Draft, { resetForm }: FormikHelpers<Draft>): Promise<void> {
    const sent = { id: event.id, ...values, ...audienceIn(values) };
    const { message, recipients } = await send(sent).unwrap();
    // What nobody got is kept, to be sent to others.
    if (recipients === 0) {
      toast.info(message);
      return;
    }
    toast.success(message);
    resetForm();
  }

  return (
    <Form initialValues={BLANK} schema={schema} onSubmit={submit}>
      <AudienceFields event={event} />
      <TextField name="subject" label={t('Subject')} dir="auto" autoComplete="off" />
      <TextAreaField name="message" label={t('Message')} dir="auto" rows={7} />
      <SubmitButton>{t('Send Message')}</SubmitButton>
    </Form>
  );
}
