import { t } from '@foyer-club/shared/rules';
import { dropIsolates } from '../languages/direction';
import type { Mail } from './mail';

export function renderText(mail: Mail, clubName: string, siteUrl: string): string {
  const blocks = [
    mail.heading,
    ...mail.paragraphs,
    mail.code,
    mail.image &&
      t('{picture}: see the attached {file}', {
        picture: mail.image.alt,
        file: mail.image.filename,
      }),
    mail.details?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    mail.action && `${mail.action.label}:\n${mail.action.url}`,
    mail.footnote,
    mail.unsubscribe &&
      `${t('Unsubscribe from reminders and messages')}:\n${mail.unsubscribe.page}`,
    `-- \n${clubName}\n${siteUrl}`,
  ];
  return `${dropIsolates(blocks.filter(Boolean).join('\n\n'))}\n`;
}
