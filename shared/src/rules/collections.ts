import type { Label } from './module-declaration';
import { ROLES } from './roles';

/** Who a rule of a collection can name. The last three are those of the record's event. */
export const WHO = ['anyone', ...ROLES, 'owner', 'holder', 'attendee', 'host'] as const;
export type Who = (typeof WHO)[number];

/** What a field holds. */
export type FieldType =
  | { type: 'text'; max?: number }
  | { type: 'number'; min?: number; max?: number; whole?: boolean }
  | { type: 'boolean' }
  /** An instant, sent as an ISO date. */
  | { type: 'date' }
  | { type: 'choice'; of: readonly string[] }
  | { type: 'event' }
  /** The id of a record in the module's collection `of`. */
  | { type: 'record'; of: string }
  | { type: 'picture' }
  | { type: 'file' };

/** One field of a collection. Its `read` and `write` narrow the collection's rules. */
export type FieldDeclaration = FieldType & {
  optional?: boolean;
  /** Its name for admins, and in exports. */
  label?: Label;
  read?: readonly Who[];
  write?: readonly Who[];
};

/** A kind of record that a module stores. A missing list means nobody, admins included. */
export interface CollectionDeclaration {
  /** Its name for admins. */
  label?: Label;
  fields: Readonly<Record<string, FieldDeclaration>>;
  read?: readonly Who[];
  create?: readonly Who[];
  update?: readonly Who[];
  remove?: readonly Who[];
  /** Which readers are told whose a record is. By default admins, and hosts if it has an `event` field. */
  readOwner?: readonly Who[];
  /** Nobody is ever told whose a record is. */
  anonymous?: boolean;
  /** A new record tells its day, but not its time or turn. By default, as `anonymous`. */
  undated?: boolean;
  /**
   * Records stay, with no owner, when their creator's account is deleted. By default they do if only
   * admins and hosts create them, for others to read.
   */
  outlivesOwner?: boolean;
  /**
   * Until its fields have these values, only its owner and those who may write them see a record.
   * An edit by anybody else takes such an approval back.
   */
  readWhen?: Readonly<Record<string, PlainValue>>;
  /** Fields, or `owner`, in which no two records are alike. */
  unique?: readonly string[];
  /** At most `max` records are alike in these fields, or in `owner`. */
  limit?: { by: readonly string[]; max: number };
  /** Totals by these fields, for readers who need not see the records. */
  counts?: { by: readonly string[]; read: readonly Who[] };
  /** A boolean setting. While it is off, nobody writes, but hosts and admins can still remove. */
  openWhen?: string;
}

/** Something that an admin fills in for a module. Anybody can read its value. */
export type SettingDeclaration = { label: Label; hint?: Label } & (
  | { type: 'text'; max?: number; default?: string }
  | { type: 'number'; min?: number; max?: number; whole?: boolean; default?: number }
  | { type: 'boolean'; default?: boolean }
  | { type: 'date' }
  | { type: 'choice'; of: readonly string[]; default?: string }
);

export type Collections = Readonly<Record<string, CollectionDeclaration>>;
export type Settings = Readonly<Record<string, SettingDeclaration>>;

/** The part of a module's declaration that gives it a back end. */
export interface DataDeclaration {
  collections?: Collections;
  settings?: Settings;
  /** A host switches it on for an event. Its fills, hub tabs and records exist only there. */
  perEvent?: boolean;
}

/** What a setting or a field holds, unless that is a file. */
export type PlainValue = string | number | boolean;

/** Who is told whose a record is, in a collection of these fields that has no `readOwner`. */
export const defaultOwnerReaders = (fields: readonly Pick<FieldDeclaration, 'type'>[]): Who[] =>
  fields.some(({ type }) => type === 'event') ? ['host', 'admin'] : ['admin'];

export const isUndated = ({
  undated,
  anonymous,
}: Pick<CollectionDeclaration, 'undated' | 'anonymous'>): boolean => undated ?? anonymous ?? false;

/** Whether they run the club or an event. */
export const isOrganiser = (who: Who): boolean => who === 'admin' || who === 'host';

export const outlivesOwner = ({
  outlivesOwner: declared,
  create = [],
  read = [],
}: Pick<CollectionDeclaration, 'outlivesOwner' | 'create' | 'read'>): boolean =>
  declared ??
  (create.length > 0 && create.every(isOrganiser) && read.some((who) => who !== 'owner'));
