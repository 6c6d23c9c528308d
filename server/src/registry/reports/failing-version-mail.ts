import type { MailKind } from '../../core/mail/mail';
import type { VersionKey } from '../versions/module-versions';

interface Alarm extends VersionKey {
  wasCanary: boolean;
  /** What each person's browser said. */
  descriptions: string[];
}

export const failingVersionMail: MailKind<Alarm> = {
  name: 'failing module version',
  compose: (site, { name, version, wasCanary, descriptions }) =>
    Promise.resolve({
      subject: `${name} ${version} is failing${wasCanary ? ', and its canary has stopped' : ''}`,
      heading: `${name} ${version} is failing`,
      paragraphs: [
        `It has failed for ${descriptions.length} different signed-in people.`,
        wasCanary
          ? 'It was a canary and has stopped itself, so visitors no longer get it.'
          : 'Nothing was rolled back. A browser in which it fails gets the last good version, if there is one. Roll back, or release a mended version.',
      ],
      details: [...new Set(descriptions)].map((value) => ({ label: 'Reported', value })),
      action: {
        label: 'Open the Modules page',
        // Safe mode, in case the failing module is the admin panel.
        url: `${site.settings.PUBLIC_URL}/admin/modules?safe=1`,
      },
      footnote: 'The reported texts come from visitors’ browsers, and are not checked.',
    }),
};
