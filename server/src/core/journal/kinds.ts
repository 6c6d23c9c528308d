// A kind is stored with each entry, so it never changes. Its words may.

/** What the audit log shows, with the words that it shows for it. */
export const ACTIONS = {
  'account.signedUp': 'Finish signing up',
  'account.added': 'Add a user',
  'account.changed': 'Change an account',
  'account.emailConfirmed': 'Confirm a new email',
  'account.emailWithdrawn': 'Withdraw a new email',
  'account.madeAdmin': 'Make an admin',
  'account.deleted': 'Delete an account',
  'account.passwordSet': 'Set a password',
  'account.passwordChanged': 'Change a password',
  'account.signedOut': 'Sign out everywhere',
  'account.invited': 'Send an invitation',
  'account.importedWithRights': 'Give rights through a member list',
  'accounts.imported': 'Import a member list',
  'club.changed': 'Change the club’s settings',
  'club.logoSet': 'Upload the club’s logo',
  'club.logoRemoved': 'Remove the club’s logo',
  'club.checklistHidden': 'Hide the set-up checklist from every admin',
  'mail.tested': 'Send a mail now',
  'mail.resent': 'Send a failed mail again',
  'mail.allResent': 'Send every failed mail again',
  'mail.discarded': 'Discard a failed mail',
  'mail.mailingStopped': 'Stop a mailing',
  'mail.subscriptionSet': 'Turn reminders and messages off or on',
  'event.created': 'Create an event',
  'event.changed': 'Change an event',
  'event.deleted': 'Delete an event',
  'event.walkInAdded': 'Add a walk-in to an event',
  'event.messageSent': 'Mail a message to an event’s attendees',
  'ticket.cancelled': 'Cancel an unused ticket and free its seat',
  'ticket.checkInUndone': 'Undo a check-in',
  'waitlist.personRemoved': 'Remove somebody from a waitlist',
  'post.created': 'Write a post',
  'post.changed': 'Change a post',
  'post.publicationSet': 'Publish or withdraw a post',
  'post.deleted': 'Delete a post and its files',
  'contact.marked': 'Mark a message as read or unread',
  'contact.deleted': 'Delete a message',
  'module.uploaded': 'Upload a version',
  'module.released': 'Make a version live',
  'module.rolledBack': 'Step back to what was live before',
  'module.canaryStarted': 'Serve a version to a share of visitors',
  'module.canaryStopped': 'Stop the canary',
  'module.switched': 'Switch a module on or off',
  'token.created': 'Make a token that publishes one module',
  'token.revoked': 'Revoke a token',
} as const;

export type AuditedKind = keyof typeof ACTIONS;

/** What comes in crowds, and would bury the rest of the audit log. */
export type RoutineKind = 'ticket.issued';

export type Kind = AuditedKind | RoutineKind;
