import { t } from '@foyer-club/shared/rules';

// A kind is stored with each entry, so it never changes. Its words may.

/** What the audit log shows, with the words that it shows for it. */
export const ACTIONS = {
  'account.signedUp': () => t('Finish signing up'),
  'account.added': () => t('Add a user'),
  'account.changed': () => t('Change an account'),
  'account.emailConfirmed': () => t('Confirm a new email'),
  'account.emailWithdrawn': () => t('Withdraw a new email'),
  'account.madeAdmin': () => t('Make an admin'),
  'account.deleted': () => t('Delete an account'),
  'account.passwordSet': () => t('Set a password'),
  'account.passwordChanged': () => t('Change a password'),
  'account.universityLinked': () => t('Link a university sign-in'),
  'account.signedOut': () => t('Sign out everywhere'),
  'account.invited': () => t('Send an invitation'),
  'account.importedWithRights': () => t('Give rights through a member list'),
  'accounts.imported': () => t('Import a member list'),
  'club.changed': () => t('Change the club’s settings'),
  'club.logoSet': () => t('Upload the club’s logo'),
  'club.logoRemoved': () => t('Remove the club’s logo'),
  'club.checklistHidden': () => t('Hide the set-up checklist from every admin'),
  'mail.tested': () => t('Send a mail now'),
  'mail.resent': () => t('Send a failed mail again'),
  'mail.allResent': () => t('Send every failed mail again'),
  'mail.discarded': () => t('Discard a failed mail'),
  'mail.mailingStopped': () => t('Stop a mailing'),
  'mail.subscriptionSet': () => t('Turn reminders and messages off or on'),
  'event.created': () => t('Create an event'),
  'event.changed': () => t('Change an event'),
  'event.deleted': () => t('Delete an event'),
  'event.hostAdded': () => t('Make somebody a host of an event'),
  'event.doorStaffAdded': () => t('Make somebody door staff at an event'),
  'event.staffRemoved': () => t('Take somebody off an event’s team'),
  'event.moduleOn': () => t('Switch a module on for an event'),
  'event.moduleOff': () => t('Switch a module off for an event'),
  'event.walkInAdded': () => t('Add a walk-in to an event'),
  'event.peopleInvited': () => t('Invite people to an event'),
  'event.peopleAdded': () => t('Give tickets to a list of people'),
  'event.messageSent': () => t('Mail a message to an event’s attendees'),
  'ticket.cancelled': () => t('Cancel an unused ticket and free its seat'),
  'ticket.guestRemoved': () => t('Cancel a guest’s ticket'),
  'ticket.checkInUndone': () => t('Undo a check-in'),
  'waitlist.personRemoved': () => t('Remove somebody from a waitlist'),
  'application.approved': () => t('Approve an application'),
  'application.declined': () => t('Decline an application'),
  'post.created': () => t('Write a post'),
  'post.changed': () => t('Change a post'),
  'post.publicationSet': () => t('Publish or withdraw a post'),
  'post.deleted': () => t('Delete a post and its files'),
  'contact.marked': () => t('Mark a message as read or unread'),
  'contact.deleted': () => t('Delete a message'),
  'module.uploaded': () => t('Upload a version'),
  'module.released': () => t('Make a version live'),
  'module.rolledBack': () => t('Step back to what was live before'),
  'module.canaryStarted': () => t('Serve a version to a share of visitors'),
  'module.canaryStopped': () => t('Stop the canary'),
  'module.switched': () => t('Switch a module on or off'),
  'module.settingsChanged': () => t('Change a module’s settings'),
  'module.schemaApproved': () => t('Approve a wider reading of a module’s records'),
  'module.removed': () => t('Remove a module, and keep its data'),
  'module.deleted': () => t('Delete a module’s data'),
  'record.deleted': () => t('Delete a module’s record'),
  'token.created': () => t('Make a token that publishes one module'),
  'token.revoked': () => t('Revoke a token'),
} as const;

export type AuditedKind = keyof typeof ACTIONS;

/** What comes in crowds, and would bury the rest of the audit log. */
export type RoutineKind =
  'ticket.issued' | 'application.received' | 'application.withdrawn' | 'records.changed';

export type Kind = AuditedKind | RoutineKind;
