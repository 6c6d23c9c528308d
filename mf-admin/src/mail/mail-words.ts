import { t } from '@foyer-club/shared/rules';

const kinds = (): Record<string, string> => ({
  'sign-up-code': t('Sign-up code'),
  'attendee-message': t('Message to attendees'),
});

export const nameKind = (kind: string): string =>
  kinds()[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');
