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
    return {
      subject: `Message from ${sender}${sent.subject && `: ${sent.subject}`}`,
      replyTo: { name: sent.name, address: sent.email },
      heading: sent.subject || `Message from ${sender}`,
      paragraphs: sent.message.split(/\s*\n\s*/),
      details: [
        { label: 'Name', value: sent.name },
        { label: 'Email', value: sent.email },
        { label: 'Phone', value: sent.phoneNumber },
      ].filter(({ value }) => value),
      footnote:
        'This came through the contact form, which does not verify addresses. Reply to answer its sender.',
    };
  },
};
