import type { App } from './http/app-type';
import type { MailKind } from './mail/mail';
import type { PersonalData } from './personal-data';
import type { Site } from './site';

/** Work that is repeated in the background. Any number of processes may run it at once. */
export interface Job {
  work: (site: Site) => Promise<void>;
  /** Milliseconds between the end of one run and the start of the next. */
  pause: number;
  /** For the log, when a run fails. */
  failure: string;
}

/** All that one floor adds to the site. */
export interface Floor {
  /** Adds its routes under `/api`. `personalData` is what every floor has registered. */
  addApi?(api: App, site: Site, personalData: readonly PersonalData[]): void;
  /** Adds what it serves outside `/api`. */
  serve?(app: App, site: Site): void | Promise<void>;
  mails?: MailKind<unknown>[];
  jobs?: Job[];
  personalData?: PersonalData[];
}
