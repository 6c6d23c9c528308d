import { plural, t } from '@foyer-club/shared/rules';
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
      subject: wasCanary
        ? t('{name} {version} is failing, and its canary has stopped', { name, version })
        : t('{name} {version} is failing', { name, version }),
      heading: t('{name} {version} is failing', { name, version }),
      paragraphs: [
        plural(
          descriptions.length,
          'It has failed for {count} signed-in person.',
          'It has failed for {count} different signed-in people.',
        ),
        wasCanary
          ? t('It was a canary and has stopped itself, so visitors no longer get it.')
          : t(
              'Nothing was rolled back. A browser in which it fails gets the last good version, if there is one. Roll back, or release a mended version.',
            ),
      ],
      details: [...new Set(descriptions)].map((value) => ({ label: t('Reported'), value })),
      action: {
        label: t('Open the Modules page'),
        // Safe mode, in case the failing module is the admin panel.
        url: `${site.settings.PUBLIC_URL}/admin/modules?safe=1`,
      },
      footnote: t('The reported texts come from visitors’ browsers, and are not checked.'),
    }),
};
