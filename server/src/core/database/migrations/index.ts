// They run in the order of these names. A released migration is never edited or renamed.
export * as m0001Accounts from './0001-accounts';
export * as m0002Mail from './0002-mail';
export * as m0003Events from './0003-events';
export * as m0004Modules from './0004-modules';
export * as m0005Blogs from './0005-blogs';
export * as m0006Club from './0006-club';
export * as m0007Waitlist from './0007-waitlist';
export * as m0008Notices from './0008-notices';
export * as m0009Audit from './0009-audit';
export * as m0010LargeSites from './0010-large-sites';
export * as m0011PlainQueries from './0011-plain-queries';
export * as m0012Journal from './0012-journal';
export * as m0013MailQueue from './0013-mail-queue';
export * as m0015PublicationDates from './0015-publication-dates';
export * as m0016UsedKeys from './0016-used-keys';
export * as m0018PlacesInLine from './0018-places-in-line';
export * as m0019HomeScreen from './0019-home-screen';
