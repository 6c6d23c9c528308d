// Generated from the server’s routes by scripts/generate-api-types.js. Do not edit.

export type ApplicationList = {
  data: ListedApplication[];
  /** How many match. */
  total: number;
  /** The first of those: as many as one decision takes. */
  ids: string[];
  /** Whatever the search and the choice. */
  counts: {
    [key: string]: number;
  };
  seats: {
    free: number;
    byType: {
      [key: string]: number;
    };
  };
};

export type AppliedReply = {
  success: true;
  message: string;
  status: 202;
  application: {
    id: string;
  };
};

export type Attendance = {
  title: string;
  date: string;
  endDate: string;
  /** Those that stand, and cancelled ones that somebody came to. */
  sessions?: {
    id: string;
    name: string;
    date: string;
    endDate: string;
    arrived: number;
    cancelled?: true;
  }[];
  /** At the session that was asked for, or else at any. */
  arrived: number;
  /** All valid tickets, used or not. */
  expected: number;
  /** One sum for each currency that was paid in. */
  collected: {
    /** In major units. */
    amount: number;
    currency: string;
  }[];
  collectors: {
    /** In major units. */
    amount: number;
    currency: string;
    /** Absent once that account is deleted. */
    name?: string;
    tickets: number;
  }[];
  /** Each minute in which anybody arrived, in order. */
  arrivals: {
    at: string;
    count: number;
  }[];
  /** The latest first. */
  conflicts: DoorConflict[];
};

export type Attendee = {
  /** The ticket’s id or, for somebody waiting, their account’s. */
  id: string;
  name: string;
  email?: string;
  phoneNumber?: string;
  college?: string;
  major?: string;
  /** Its name, if the event has named types. */
  ticketType?: string;
  answers: ShownAnswer[];
  walkIn: boolean;
  /** From a pasted list: only what was typed is shown. */
  added?: true;
  /** The name of the holder who brings this guest. */
  guestOf?: string;
  /** The names of this holder’s guests. */
  guests?: string[];
  ticket?: {
    /** In major units. */
    price: number;
    currency: string;
    createdAt: string;
  };
  /** The first, to any session. */
  arrival?: {
    scanId: string;
    at: string;
  };
  /** Those attended, by id. */
  sessions?: {
    [key: string]: {
      scanId: string;
      at: string;
    };
  };
  /** The place on the waitlist, from 1. */
  position?: number;
};

export type AttendeeList = {
  data: Attendee[];
  /** How many match the filter and the search. */
  total: number;
  /** How many each filter has, whatever the search. */
  counts: {
    /** Ticket holders. People who are waiting are not among them. */
    all: number;
    arrived: number;
    notArrived: number;
    walkIns: number;
    waiting: number;
  };
  /** How many applications are undecided. */
  applicants: number;
  seats: {
    free: number;
    heldBack: number;
  };
};

export type AuditEntry = {
  id: string;
  _id: string;
  at: string;
  actor: string;
  action: string;
  record: string;
  changes: string[];
};

export type AuditPage = {
  data: AuditEntry[];
  total: number;
};

export type AwaitedChange = {
  /** `who` would read the records, their `fields`, their owners, or totals by `fields`; records that `fields` hide would show; `who` would see hidden records; `who` could learn from a refusal which values of `fields` are stored; records would show for events that have the module off. */
  code:
    | 'wider_read'
    | 'wider_field_read'
    | 'wider_owner_read'
    | 'wider_counts'
    | 'wider_read_when'
    | 'wider_moderation'
    | 'wider_probe'
    | 'wider_events';
  collection: string;
  fields: string[];
  who: RuleWho[];
  message: string;
};

export type AwaitedSchema = {
  /** What an approval sends as `seen`. */
  id: string;
  /** The version that asks for it. */
  version: string;
  changes: AwaitedChange[];
};

export type Blog = {
  _id: string;
  id: string;
  title: string;
  description: string;
  blogType: 'content' | 'file' | 'images' | 'link';
  /** Sanitised HTML. Empty unless this is a content post. */
  content: string;
  /** The text that `content` shows. */
  text: string;
  /** True in a list when `content` and `text` are only the opening of the post. */
  truncated?: boolean;
  /** What was typed. Only for members and admins. */
  source?: string;
  /** Only for a content post. */
  readingMinutes?: number;
  /** The path of a file post’s file. */
  files: string[];
  file?: BlogFile;
  /** Paths. Add `?w=480`, `960` or `1600` for WebP. */
  images: string[];
  imageSize: 'square' | 'sixByNine';
  /** Empty unless this is a link post. */
  link: string;
  createdAt: string;
  updatedAt: string;
  published: boolean;
  /** When it was first published. */
  publishedAt?: string;
  author?: {
    id: string;
    name: string;
  };
};

export type BlogFile = {
  name: string;
  size: number;
  type: string;
  url: string;
};

export type BlogPage = {
  data: Blog[];
  total: number;
};

export type BlogPreview = {
  html: string;
};

export type BlogReply = {
  success: true;
  data: Blog;
};

export type ClosestEventReply =
  | ClubEvent
  | {
      message: string;
    };

export type ClubChoices = {
  timeZones: string[];
  currencies: string[];
  regions: string[];
  languages: string[];
};

export type ClubEvent = {
  _id: string;
  id: string;
  title: string;
  /** The event’s short address is `/e/{slug}`. */
  slug: string;
  description: string;
  descriptionHtml: string;
  /** What it reads as, if it has Markdown. */
  descriptionText?: string;
  visibility: 'public' | 'unlisted' | 'draft';
  /** When a draft becomes public. */
  publishAt?: string;
  /** For its hosts and admins, never in a list. */
  canManage?: true;
  audience: 'students' | 'anyone';
  /** Those with an access code only for hosts. */
  ticketTypes: EventTicketType[];
  /** Some ticket type has an access code. */
  takesCode?: true;
  guestsPerHolder: number;
  /** Empty for an event that has only its own time. */
  sessions: EventSession[];
  /** The first that has yet to start. */
  nextSession?: EventSession;
  /** The lowest on show, in major units. Zero is free. */
  price: number;
  currency: string;
  date: string;
  endDate: string;
  registrationOpensAt?: string;
  registrationClosesAt?: string;
  /** Empty for an online event. */
  location: string;
  /** Only for hosts and holders, never in a list. */
  meetingLink?: string;
  eventType: 'in-person' | 'online';
  capacity: number;
  availableTickets: number;
  /** Seats held back, if any. Only for hosts, never in a list. */
  heldBack?: number;
  /** How many people are on the waitlist. */
  waiting: number;
  /** Once registration has closed or the event has started. */
  waitlistClosed?: true;
  questions: EventQuestion[];
  /** A file under /uploads/eventsImage/. */
  coverImage: string;
  registrationState: 'notYet' | 'open' | 'full' | 'ended';
  /** Those that a host has switched on, if any. */
  modules?: string[];
};

export type ClubSetup = {
  done: {
    details: boolean;
    mail: boolean;
    https: boolean;
    event: boolean;
  };
  mailGoesToFiles: boolean;
  publicUrl: string;
  dismissed: boolean;
};

export type ContactMessage = {
  _id: string;
  id: string;
  name: string;
  email: string;
  phoneNumber: string;
  subject: string;
  message: string;
  createdAt: string;
  read: boolean;
};

export type ContactMessagePage = {
  data: ContactMessage[];
  total: number;
  unread: number;
};

export type ContactMessageReply = {
  success: true;
  data: ContactMessage;
};

export type CountReply = {
  count: number;
};

export type DecidedReply = {
  success: true;
  message: string;
  /** Without those that were decided so already. */
  decided: number;
  /** Withdrawn meanwhile, or from somebody who holds a ticket. */
  skipped: number;
};

export type DoorConflict = {
  id: string;
  /** What was wrong with the ticket that an offline door admitted. */
  kind: 'repeated' | 'cancelled' | 'wrongEvent' | 'unknown';
  sessionId?: string;
  holderName?: string;
  admissions: {
    scanId: string;
    at: string;
    /** Absent once that account is deleted. */
    by?: string;
    counted: boolean;
  }[];
};

export type DoorList = {
  /** Send it as `since` to get only what changes from here on. */
  cursor: string;
  /** Whether `tickets` is the whole list, which replaces any other. */
  full: boolean;
  serverTime: string;
  /** All that stand, in every reply. */
  sessions?: EventSession[];
  /** All that have a name, in every reply. */
  ticketTypes?: {
    id: string;
    name: string;
  }[];
  /** With sessions, at the one nearest `serverTime`. */
  arrived: number;
  /** All valid tickets, used or not. */
  expected: number;
  tickets: DoorTicket[];
  /** The ids of tickets that are no longer valid. */
  removed: string[];
};

export type DoorTicket = {
  id: string;
  name: string;
  /** The first 32 hexadecimal digits of the SHA-256 of the code. */
  hash: string;
  /** In major units. */
  price: number;
  currency: string;
  /** Absent for `general`. */
  ticketTypeId?: string;
  /** The id of the ticket of whoever brings this guest. */
  guestOf?: string;
  /** The first admission, to any session. */
  used?: {
    scanId: string;
    at: string;
    by?: string;
    sessionId?: string;
  };
  /** The later ones, in order. Of all a ticket’s admissions to a session, the first counts. */
  alsoUsed?: {
    scanId: string;
    at: string;
    by?: string;
    sessionId?: string;
  }[];
  /** With `codeEnd`, it tells namesakes apart. */
  registeredAt?: string;
  /** The last four characters of the code. */
  codeEnd?: string;
};

export type EventList = {
  data: ClubEvent[];
};

export type EventPage = {
  data: ClubEvent[];
  total: number;
};

export type EventQuestion = {
  id: string;
  label: string;
  kind: 'text' | 'choice' | 'checkbox' | 'longText' | 'choices' | 'link' | 'file';
  required: boolean;
  choices?: string[];
};

export type EventReply = {
  data: ClubEvent;
};

export type EventSession = {
  id: string;
  name: string;
  date: string;
  endDate: string;
};

export type EventSharing = {
  event: ClubEvent;
  /** The short address, to be read and typed. */
  address: string;
  /** The short address, marked as a shared link. */
  link: string;
  /** The short address, marked as a poster: an SVG path on a square, with its margin. */
  qrCode: {
    size: number;
    path: string;
  };
  /** How people came, with those who cancelled since and without walk-ins. */
  registrations: {
    poster: number;
    link: number;
    site: number;
  };
};

export type EventTicketType = {
  id: string;
  name: string;
  /** In major units. */
  price: number;
  quota?: number;
  /** How many more fit both its quota and the event. */
  available: number;
  opensAt?: string;
  closesAt?: string;
  state: 'notYet' | 'open' | 'full' | 'ended';
  audience?: 'students' | 'anyone';
  needsApproval?: boolean;
  /** Its access code. Only for hosts. */
  code?: string;
  /** Only for hosts. */
  issued?: number;
};

export type FailedMail = {
  id: string;
  kind: string;
  recipient: string;
  cause: string;
  attempts: number;
  /** False once the server has given up. */
  retrying: boolean;
  createdAt: string;
};

export type FailedMailPage = {
  data: FailedMail[];
  total: number;
};

export type GuestTicket = {
  _id: string;
  id: string;
  /** A file under /uploads/qrcodes/. */
  qrCode: string;
  /** The code in the QR image, which a door can also type. */
  code: string;
  /** Unused while some session can still admit it. */
  status: 'unused' | 'used';
  /** Its first admission. From then on it cannot be cancelled. */
  usedAt?: string;
  holderName: string;
  /** In major units, as at registration. It is paid at the door. */
  price: number;
  currency: string;
  createdAt: string;
};

export type ImportReport = {
  /** Who gets an account */
  users: {
    name: string;
    email: string;
    phoneNumber: string | null;
    role: 'user' | 'admin' | 'scanner' | 'member';
    college: string | null;
    major: string | null;
    row: number;
    /** The list says that this person wants no mail */
    optedOut: boolean;
  }[];
  /** Who has one already, which stays as it is */
  existing: {
    name: string;
    email: string;
    phoneNumber: string | null;
    role: 'user' | 'admin' | 'scanner' | 'member';
    college: string | null;
    major: string | null;
    row: number;
    /** The list says that this person wants no mail */
    optedOut: boolean;
  }[];
  /** The rows that are left out */
  problems: {
    row: number;
    message: string;
  }[];
  /** Choices made in reading the file */
  notes: string[];
  /** The file’s columns, and the fields that each fills */
  columns: {
    letter: string;
    heading: string;
    sample: string;
    fills: (
      | 'name'
      | 'firstName'
      | 'middleName'
      | 'lastName'
      | 'email'
      | 'phoneNumber'
      | 'college'
      | 'major'
      | 'role'
      | 'optOut'
    )[];
  }[];
  /** The fields whose column must be chosen before anybody is read */
  questions: {
    field:
      | 'name'
      | 'firstName'
      | 'middleName'
      | 'lastName'
      | 'email'
      | 'phoneNumber'
      | 'college'
      | 'major'
      | 'role'
      | 'optOut';
    message: string;
  }[];
};

export type Insights = {
  /** Valid tickets issued on each of the last 30 days, in the club’s zone. */
  registrations: {
    day: string;
    count: number;
  }[];
  /** The latest in-person events that have started or admitted anybody. */
  turnout: {
    id: string;
    title: string;
    date: string;
    endDate: string;
    arrived: number;
    expected: number;
  }[];
  /** Check-ins at all events by the holder’s college, the most first. */
  colleges: {
    college?: string;
    arrived: number;
  }[];
};

export type ListedApplication = {
  id: string;
  name: string;
  email?: string;
  phoneNumber?: string;
  college?: string;
  major?: string;
  /** Its name, if the event has named types. */
  ticketType?: string;
  answers: ShownAnswer[];
  /** Their names. Each takes a seat too. */
  guests: string[];
  status: 'pending' | 'approved' | 'declined';
  /** What they were told with the decision. */
  message?: string;
  createdAt: string;
};

export type MailQueue = {
  /** The most urgent first. */
  waiting: WaitingMail[];
  /** Set while mail waits because of the provider. */
  pause: {
    reason: 'outage' | 'quota';
    cause: string;
    retryAt: string;
  } | null;
  dailyLimit: {
    most: number;
    sent: number;
  } | null;
  goesToFiles: boolean;
};

export type MailSubscription = {
  subscribed: boolean;
};

export type MayCreateReply = {
  create: boolean;
  reason?: string;
  message?: string;
  is: (
    'anyone' | 'user' | 'admin' | 'scanner' | 'member' | 'owner' | 'holder' | 'attendee' | 'host'
  )[];
};

export type MessageReply = {
  success: true;
  message: string;
};

export type ModuleChange = {
  action:
    | 'install'
    | 'publish'
    | 'release'
    | 'rollback'
    | 'canary'
    | 'canary-stopped'
    | 'canary-failed'
    | 'switch-on'
    | 'switch-off';
  version: string;
  by: string;
  at: string;
};

export type ModuleCrash = {
  id: string;
  version: string;
  /** From a browser, without what could be about a person. */
  message: string;
  /** The declared pattern of the page that was open. */
  route?: string;
  /** The declared component that was being drawn. */
  component?: string;
  /** `FILE:LINE:COLUMN` in the module, innermost first. */
  stack: string[];
  count: number;
  lastAt: string;
};

export type ModuleRecord = {
  id: string;
  createdAt: string;
  owner?: {
    id: string;
    name: string;
  };
  [key: string]: unknown;
};

export type ModuleReportInput = {
  module: string;
  version: string;
  /** `threw` is a crash that counts as no failure. */
  outcome: 'loaded' | 'failed' | 'threw';
  cause?: 'load' | 'timeout' | 'render';
  message?: string;
  stack?: string;
  /** Of the open page. Only its declared pattern is kept. */
  path?: string;
  component?: string;
  /** This visit was reported as loaded before it failed. */
  afterLoading?: boolean;
};

export type ModuleSchema = {
  collections?: {
    [key: string]: {
      label?:
        | string
        | {
            en: string;
            [key: string]: string;
          };
      fields: {
        [key: string]:
          | {
              optional?: boolean;
              label?:
                | string
                | {
                    en: string;
                    [key: string]: string;
                  };
              read?: RuleWho[];
              write?: RuleWho[];
              type: 'text';
              max?: number;
            }
          | {
              optional?: boolean;
              label?:
                | string
                | {
                    en: string;
                    [key: string]: string;
                  };
              read?: RuleWho[];
              write?: RuleWho[];
              type: 'number';
              min?: number;
              max?: number;
              whole?: boolean;
            }
          | {
              optional?: boolean;
              label?:
                | string
                | {
                    en: string;
                    [key: string]: string;
                  };
              read?: RuleWho[];
              write?: RuleWho[];
              type: 'choice';
              of: string[];
            }
          | {
              optional?: boolean;
              label?:
                | string
                | {
                    en: string;
                    [key: string]: string;
                  };
              read?: RuleWho[];
              write?: RuleWho[];
              type: 'record';
              of: string;
            }
          | {
              optional?: boolean;
              label?:
                | string
                | {
                    en: string;
                    [key: string]: string;
                  };
              read?: RuleWho[];
              write?: RuleWho[];
              type: 'boolean' | 'date' | 'event' | 'picture' | 'file';
            };
      };
      read?: RuleWho[];
      create?: RuleWho[];
      update?: RuleWho[];
      remove?: RuleWho[];
      readOwner?: RuleWho[];
      anonymous?: boolean;
      undated?: boolean;
      outlivesOwner?: boolean;
      readWhen?: {
        [key: string]: string | number | boolean;
      };
      unique?: string[];
      limit?: {
        by: string[];
        max: number;
      };
      counts?: {
        by: string[];
        read: RuleWho[];
      };
      openWhen?: string;
    };
  };
  settings?: {
    [key: string]:
      | {
          label:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          hint?:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          type: 'text';
          max?: number;
          default?: string;
        }
      | {
          label:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          hint?:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          type: 'number';
          min?: number;
          max?: number;
          whole?: boolean;
          default?: number;
        }
      | {
          label:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          hint?:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          type: 'choice';
          of: string[];
          default?: string;
        }
      | {
          label:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          hint?:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          type: 'boolean';
          default?: boolean;
        }
      | {
          label:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          hint?:
            | string
            | {
                en: string;
                [key: string]: string;
              };
          type: 'date';
        };
  };
  perEvent?: boolean;
};

export type ModulesReply = {
  modules: ModuleStatus[];
};

export type ModuleStatus = {
  name: string;
  title?: string;
  description?: string;
  enabled: boolean;
  /** It ships with Foyer, switched off. */
  isExtra: boolean;
  /** It was removed, and only its data is left. */
  isRemoved: boolean;
  schema: ModuleSchema;
  awaited?: AwaitedSchema;
  settings: SettingValues;
  stored: {
    records: {
      [key: string]: number;
    };
    fileBytes: number;
  };
  liveVersion?: string;
  /** What visitors get while the live version does not fit. */
  standInVersion?: string;
  builtinVersion?: string;
  followsBuiltin: boolean;
  rollbackVersion?: string;
  canary?: {
    version: string;
    percent: number;
  };
  versions: ModuleVersion[];
  /** How many different ones it has had in the last 30 days. */
  crashes: number;
  history: ModuleChange[];
};

export type ModuleToken = {
  id: string;
  module: string;
  label: string;
  createdBy: string;
  createdAt: string;
  lastUsedAt?: string;
};

export type ModuleVersion = {
  version: string;
  publishedAt: string;
  publishedBy: string;
  /** Bytes, without the compressed copies. */
  size: number;
  /** How often a browser reported that it loaded. */
  loads: number;
  /** How often a browser reported that it failed. */
  failures: number;
  /** Whether it has failed for three signed-in people. */
  failing: boolean;
  /** The addresses that it serves. */
  pages: string[];
  /** Why it cannot run in this release of Foyer. It is then never served. */
  misfit?: string;
};

export type NamedTicketType = {
  id: string;
  name: string;
};

export type NewTicketReply = {
  success: true;
  message: string;
  status: 201;
  data: Ticket;
};

export type NewTokenReply = {
  /** Shown this once. */
  token: string;
  data: ModuleToken;
};

export type OpenedTicketTypes = {
  data: EventTicketType[];
};

export type OwnApplication = {
  id: string;
  status: 'pending' | 'declined';
  /** What a host wrote with the decision. */
  message?: string;
  ticketType?: NamedTicketType;
  guests: {
    name: string;
  }[];
  /** What each ticket would cost, in major units. */
  price: number;
  currency: string;
  createdAt: string;
  event: ClubEvent;
};

export type OwnApplications = {
  data: OwnApplication[];
};

export type PanelBlogPage = {
  success: true;
  data: {
    blogs: Blog[];
    totalPages: number;
    total: number;
  };
};

export type PastedList = {
  people: {
    line: number;
    name: string;
    email: string;
  }[];
  skipped: {
    line: number;
    typed: string;
    cause: 'invalid' | 'outside' | 'repeated' | 'holds' | 'waits' | 'applied' | 'invited';
    message: string;
  }[];
  /** How many tickets of the type are left to add. */
  seats?: number;
};

export type PreviewReply = {
  message: string;
  version: string;
  previewUrl: string;
};

export type RecordCountsReply = {
  data: {
    count: number;
    [key: string]: unknown;
  }[];
};

export type RecordReply = {
  data: ModuleRecord;
};

export type RecordsReply = {
  data: ModuleRecord[];
  total: number;
};

export type RuleWho =
  'anyone' | 'user' | 'admin' | 'scanner' | 'member' | 'owner' | 'holder' | 'attendee' | 'host';

export type SavedBlogReply = {
  success: true;
  message: string;
  data: Blog;
};

export type SavedClubReply = {
  success: true;
  message: string;
  data: {
    name: string;
    logo?: string;
    accent: string;
    timeZone: string;
    currency: string;
    region: string;
    callingCode: string;
    language: string;
    digits: 'latn' | 'arab';
    about: {
      mission: string;
      goal: string;
      vision: string;
      targeting: string;
    };
    colleges: {
      name: string;
      majors: string[];
    }[];
    translations?: {
      [key: string]: {
        name: string;
        about: {
          mission: string;
          goal: string;
          vision: string;
          targeting: string;
        };
        studies: {
          name: string;
          translation: string;
        }[];
      };
    };
    allowedEmailDomains: string[];
    universitySignIn?: {
      name?: string;
    };
    newcomerFields: ('phoneNumber' | 'college' | 'major' | 'studentNumber')[];
  };
};

export type SavedEventReply = {
  success: true;
  message: string;
  data: ClubEvent;
};

export type ScanReply = {
  verdict: 'admitted' | 'alreadyUsed' | 'notFound' | 'wrongEvent';
  message: string;
  scanId: string;
  /** The admission that this answer tells of has since been undone. */
  undone?: true;
  ticketId?: string;
  holderName?: string;
  /** The name of the ticket’s type, if it has one. */
  ticketType?: string;
  /** The name of the holder who brings this guest. */
  guestOf?: string;
  /** The session that the scan went to. */
  sessionId?: string;
  /** The event that the ticket is for. */
  eventTitle?: string;
  /** When that event starts. Only if it is another. */
  eventDate?: string;
  /** When the holder was admitted. */
  usedAt?: string;
  /** The name of whoever admitted the holder. */
  usedBy?: string;
  /** In major units. Only when a priced ticket is first admitted. */
  amountToCollect?: number;
  /** In major units. Only when a priced ticket was admitted before. */
  amountPaid?: number;
  currency?: string;
};

export type SentMessage = {
  /** `applicants` are undecided. `everybody` is they, the holders and the waiting. */
  group: 'holders' | 'arrived' | 'notArrived' | 'waiting' | 'applicants' | 'everybody';
  /** Narrows the group to one type. */
  ticketTypeId?: string;
  /** The session that `arrived` and `notArrived` are about. */
  sessionId?: string;
  id: string;
  subject: string;
  message: string;
  /** Their name, while they have an account. */
  sender?: string;
  recipients: number;
  sentAt: string;
};

export type SessionReply = {
  success: true;
  message: string;
  accessToken: string;
  userData: SessionUser;
  /** Whether the session outlives the browser. */
  remembered: boolean;
};

export type SessionUser = {
  id: string;
  _id: string;
  name: string;
  email: string;
  role: 'user' | 'admin' | 'scanner' | 'member';
  /** Null until the person has chosen one. */
  language: string | null;
  hasPassword: boolean;
  /** A guest can join only the events that are open to anyone. */
  isGuest: boolean;
  /** The rules that this person holds for anything. */
  rules: (
    | 'club:manage'
    | 'user:manage'
    | 'account:edit'
    | 'account:own'
    | 'event:create'
    | 'event:manage'
    | 'ticket:hold'
    | 'ticket:manage'
    | 'door:scan'
    | 'report:read'
    | 'post:write'
    | 'post:edit'
    | 'post:preview'
    | 'inbox:manage'
    | 'module:manage'
  )[];
};

export type SettingsReply = {
  settings: SettingValues;
};

export type SettingValues = {
  [key: string]: string | number | boolean;
};

export type ShownAnswer = {
  questionId: string;
  label: string;
  kind: 'text' | 'choice' | 'checkbox' | 'longText' | 'choices' | 'link' | 'file';
  /** As text. For a file, its name. */
  answer: string;
  fileId?: string;
};

export type StaffMember = {
  userId: string;
  role: 'host' | 'door';
  /** Hidden from hosts for somebody added by address. */
  name?: string;
  /** For hosts, only the address that was typed. */
  email?: string;
};

export type TestMailReply = {
  outcome: 'sent' | 'written' | 'failed';
  message: string;
};

export type Ticket = {
  _id: string;
  id: string;
  /** A file under /uploads/qrcodes/. */
  qrCode: string;
  /** The code in the QR image, which a door can also type. */
  code: string;
  /** Unused while some session can still admit it. */
  status: 'unused' | 'used';
  /** Its first admission. From then on it cannot be cancelled. */
  usedAt?: string;
  holderName: string;
  /** In major units, as at registration. It is paid at the door. */
  price: number;
  currency: string;
  createdAt: string;
  /** Unless the event has only its unnamed type. */
  ticketType?: NamedTicketType;
  guests?: GuestTicket[];
  /** How many guests its holder may have in all, and what one costs now. */
  guestOffer?: {
    most: number;
    price: number;
    currency: string;
  };
  /** It belongs to a holder’s guest. */
  isGuest?: true;
  eventData: {
    title: string;
    date: string;
    endDate: string;
    /** Empty for an online event. */
    location: string;
    eventType: 'in-person' | 'online';
    /** A file under /uploads/eventsImage/. */
    coverImage: string;
    /** Those that a host has switched on, if any. */
    modules?: string[];
    eventId: string;
    meetingLink?: string;
    sessions?: {
      id: string;
      name: string;
      date: string;
      endDate: string;
      admitted?: true;
    }[];
  };
};

export type TicketStatusReply = {
  isPurchased: boolean;
  ticketId?: string;
  /** From 1, for somebody on the waitlist. */
  waitlistPosition?: number;
  application?: {
    id: string;
    status: 'pending' | 'declined';
    /** What a host wrote with the decision. */
    message?: string;
  };
  meetingLink?: string;
};

export type TokensReply = {
  tokens: ModuleToken[];
};

export type User = {
  id: string;
  _id: string;
  name: string;
  email: string;
  role: 'user' | 'admin' | 'scanner' | 'member';
  /** Null until the person has chosen one. */
  language: string | null;
  hasPassword: boolean;
  /** A guest can join only the events that are open to anyone. */
  isGuest: boolean;
  pendingEmail: string | null;
  phoneNumber: string | null;
  college: string | null;
  major: string | null;
  studentNumber: string | null;
  /** An admin has let them create events. */
  mayCreateEvents?: true;
  /** In lists: they made the account themselves. */
  signedUp?: boolean;
  createdAt: string;
};

export type UserConsequences = {
  /** Coming events whose tickets are cancelled, or cannot be opened. */
  tickets: string[];
  /** Events whose waitlists the person leaves. */
  places: string[];
  /** Events whose undecided applications go. */
  applications: string[];
  tokens: {
    module: string;
    label: string;
  }[];
  /** Their records that go, where an admin is told whose a record is. */
  records?: {
    module: string;
    count: number;
  }[];
  /** Set when the person can no longer send in scans. */
  door?: {
    lastScanAt: string | null;
  };
};

export type UserReply = {
  success: true;
  message: string;
  data: User;
};

export type VersionReply = {
  message: string;
  version: string;
  previewUrl?: string;
};

export type WaitingMail = {
  kind: string;
  /** Set for mail to many people, which can be stopped. */
  mailingId: string | null;
  name: string | null;
  count: number;
  queuedAt: string;
  /** When the daily limit has room for it. */
  heldUntil: string | null;
};

export type WaitlistPlace = {
  /** 1 is the next to get a seat of their type. */
  position: number;
  ticketType?: NamedTicketType;
  /** What their ticket would cost, in major units. */
  price: number;
  currency: string;
  event: ClubEvent;
};

export type WaitlistPlaces = {
  data: WaitlistPlace[];
  /** Events that are not over, whose line closed before their turn. */
  closed: ClubEvent[];
};

export type WaitlistReply = {
  success: true;
  message: string;
  /** 1 is the next to get a seat of their type. */
  position: number;
};
