import { readFailure, toast } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import {
  emailRule,
  Form,
  FormRow,
  SubmitButton,
  TextAreaField,
  TextField,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { CONTACT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';

const EMPTY = { name: '', email: '', phoneNumber: '', subject: '', message: '' };
type Message = typeof EMPTY;

const text = yup.string().trim();
const schema = yup.object({
  name: text.max(LIMITS.contactNameLength, CONTACT_MESSAGES.nameTooLong()),
  email: emailRule({ required: CONTACT_MESSAGES.emailRequired() }),
  phoneNumber: text.max(LIMITS.contactPhoneLength, CONTACT_MESSAGES.phoneTooLong()),
  subject: text.max(LIMITS.contactSubjectLength, CONTACT_MESSAGES.subjectTooLong()),
  message: text
    .required(CONTACT_MESSAGES.messageRequired())
    .max(LIMITS.contactMessageLength, CONTACT_MESSAGES.messageTooLong()),
});

const { usePublicSendMessageMutation } = defineEndpoints((build) => ({
  publicSendMessage: build.mutation({
    query: (body: Message) => request('POST /contact', { body }),
    extraOptions: { anonymous: true },
  }),
}));

export function ContactForm(): ReactNode {
  const [sendMessage] = usePublicSendMessageMutation();

  async function send(message: Message, { resetForm }: FormikHelpers<Message>): Promise<void> {
    try {
      await sendMessage(message).unwrap();
      toast.success(CONTACT_MESSAGES.sent());
      resetForm();
    } catch (error) {
      toast.error(CONTACT_MESSAGES.failed());
      // The form shows the server's reason, if it gave one.
      if (readFailure(error, '').message) throw error;
    }
  }

  return (
    <Form aria-label="Contact the club" initialValues={EMPTY} schema={schema} onSubmit={send}>
      <FormRow>
        <TextField name="name" label="Name (optional)" autoComplete="name" />
        <TextField name="email" label="Email" type="email" autoComplete="email" required />
      </FormRow>
      <FormRow>
        <TextField
          name="phoneNumber"
          label="Phone Number (optional)"
          type="tel"
          autoComplete="tel"
        />
        <TextField name="subject" label="Subject (optional)" />
      </FormRow>
      <TextAreaField name="message" label="Message" required />
      <SubmitButton size="lg" busyLabel="Sending...">
        <Send aria-hidden />
        Send Message
      </SubmitButton>
    </Form>
  );
}
