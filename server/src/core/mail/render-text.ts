import type { Mail } from './mail';

export function renderText(mail: Mail, clubName: string, siteUrl: string): string {
  const blocks = [
    mail.heading,
    ...mail.paragraphs,
    mail.code,
    mail.image && `${mail.image.alt}: see the attached ${mail.image.filename}`,
    mail.details?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    mail.action && `${mail.action.label}:\n${mail.action.url}`,
    mail.footnote,
    mail.unsubscribe && `Unsubscribe from reminders and messages:\n${mail.unsubscribe.page}`,
    `-- \n${clubName}\n${siteUrl}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
