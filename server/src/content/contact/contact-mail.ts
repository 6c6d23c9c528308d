import { t } from '@foyer-club/shared/rules';
import type { MailKind } from '../../core/mail/mail';

export const contactMail: MailKind<{ id: string }> = {
  name: 'contact message',
  async compose(site, { id }) {
    const sent = await site.db.read
      .selectFrom('contactMessages')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!sent) return undefined;

    const sender = sent.name || sent.email;
    const untitled = t('Message from {sender}', { sender });
    return {
      subject: sent.subject
        ? t('Message from {sender}: {subject}', { sender, subject: sent.subject })
        : untitled,
      replyTo: { name: sent.name, address: sent.email },
      heading: sent.subject || untitled,
      paragraphs: sent.message.split(/\s*\n\s*/),
      details: [
        { label: t('Name'), value: sent.name },
        { label: t('Email'), value: sent.email },
        { label: t('Phone'), value: sent.phoneNumber },
      ].filter(({ value }) => value),
      footnote: t(
        'This came through the contact form, which does not verify addresses. Reply to answer its sender.',
      ),
    };
  },
};
