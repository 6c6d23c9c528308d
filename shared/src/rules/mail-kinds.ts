import { t } from './translate';

const kinds = (): Record<string, string> => ({
  'sign-up-code': t('Sign-up code'),
  'log-in-code': t('Log-in code'),
  'admin-password': t('New admin’s password link'),
  'new-email-code': t('New email code'),
  'proof-code': t('Proof code'),
  'email-change-asked': t('Email change asked'),
  'email-changed': t('Email changed'),
  'home-screen': t('Home screen'),
  'reset-link': t('Reset link'),
  invitation: t('Invitation'),
  'event-staff': t('Added to an event’s team'),
  'contact-digest': t('Contact digest'),
  'contact-message': t('Contact message'),
  'failing-module-version': t('Failing module version'),
  'event-changed': t('Event changed'),
  'event-moved': t('Event moved'),
  'event-cancelled': t('Event cancelled'),
  'event-invitation': t('Invitation to an event'),
  'attendee-message': t('Message to attendees'),
  reminder: t('Reminder'),
  ticket: t('Ticket'),
  'ticket-cancelled': t('Ticket cancelled'),
  'waitlist-closed': t('Waitlist closed'),
  'waitlist-removed': t('Waitlist removed'),
});

/** What a kind of mail is called. Its words may be joined by hyphens or by spaces. */
export const nameMailKind = (kind: string): string =>
  kinds()[kind.replaceAll(' ', '-')] ??
  kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');
