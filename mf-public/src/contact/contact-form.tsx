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
import { CONTACT_MESSAGES, toAsciiDigits } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { Send } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const EMPTY = { name: '', email: '', phoneNumber: '', subject: '', message: '' };
type Message = typeof EMPTY;

const text = yup.string().trim();
const schema = (): ComponentProps<typeof Form>['schema'] =>
  yup.object({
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
      await sendMessage({ ...message, phoneNumber: toAsciiDigits(message.phoneNumber) }).unwrap();
      toast.success(CONTACT_MESSAGES.sent());
      resetForm();
    } catch (error) {
      toast.error(CONTACT_MESSAGES.failed());
      // The form shows the server's reason, if it gave one.
      if (readFailure(error, '').message) throw error;
    }
  }

  return (
    <Form
      aria-label={t('Contact the club')}
      initialValues={EMPTY}
      schema={schema()}
      onSubmit={send}
    >
      <FormRow>
        <TextField name="name" label={t('Name (optional)')} autoComplete="name" />
        <TextField
          name="email"
          label={t('Email')}
          type="email"
          dir="ltr"
          autoComplete="email"
          required
        />
      </FormRow>
      <FormRow>
        <TextField
          name="phoneNumber"
          label={t('Phone Number (optional)')}
          type="tel"
          dir="ltr"
          autoComplete="tel"
        />
        <TextField name="subject" label={t('Subject (optional)')} />
      </FormRow>
      <TextAreaField name="message" label={t('Message')} required />
      <SubmitButton size="lg" busyLabel={t('Sending...')}>
        <Send aria-hidden />
        {t('Send Message')}
      </SubmitButton>
    </Form>
  );
}
