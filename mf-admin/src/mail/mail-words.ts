const KINDS: Record<string, string> = {
  'sign-up-code': 'Sign-up code',
  'attendee-message': 'Message to attendees',
};

export const nameKind = (kind: string): string =>
  KINDS[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');

export const countMails = (count: number): string =>
  count === 1 ? '1 mail' : `${count.toLocaleString('en')} mails`;
