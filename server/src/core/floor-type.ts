import type { Reader, Transaction } from './database/open-database';
import type { App } from './http/app-type';
import type { Job } from './job';
import type { Watchable } from './live/watchable';
import type { MailKind } from './mail/mail';
import type { PersonalData } from './personal-data';
import type { Site } from './site';
import type { KeptFiles } from './storage/sweep-orphans';

/** All that one floor adds to the site. */
export interface Floor {
  /** Adds its routes under `/api`. `personalData` and `floors` are what every floor has registered. */
  addApi?(
    api: App,
    site: Site,
    personalData: readonly PersonalData[],
    floors: readonly Floor[],
  ): void;
  /** Adds what it serves outside `/api`. */
  serve?(app: App, site: Site): void | Promise<void>;
  /** When the clock alone next changes what it shows to visitors, or `Infinity`. */
  nextChange?(db: Reader, now: number): Promise<number>;
  /** Whether somebody outside the club's domains may make an account to come to this event. */
  welcomesGuests?(db: Reader, eventId: string, now: number): Promise<boolean>;
  /** What open pages may watch. */
  watchables?: Watchable[];
  /** Drops what it keeps for an event, in the transaction that deletes the event. */
  onEventDeleted?(trx: Transaction, eventId: string, site: Site): Promise<void>;
  /** Gives a duplicate the modules of its original, in the transaction that creates it. */
  onEventCopied?(trx: Transaction, originalId: string, eventId: string): Promise<void>;
  mails?: MailKind<unknown>[];
  jobs?: Job[];
  personalData?: PersonalData[];
  files?: KeptFiles[];
}
