// What a module's declaration means for the types of its records. Nothing here is run.
import type { DataDeclaration, Who } from '../rules/collections';

/** The default export of a `module.config.ts`, as far as its data goes. */
export interface Declared extends DataDeclaration {
  name: string;
}

/** What a record holds for a `picture` field. The addresses are signed, and expire. */
export interface StoredPicture {
  url: string;
  smallUrl: string;
}

/** What a record holds for a `file` field. The address is signed, and expires. */
export interface StoredFile {
  url: string;
  name: string;
  size: number;
}

/** Whether somebody could create a record now. */
export interface May {
  create: boolean;
  /** Why not, as a stable code. */
  reason?: string;
  /** Why not, in the page's language. */
  message?: string;
  /** What they are, to the site and to the event. */
  is: Who[];
}

type Flat<T> = { [Name in keyof T]: T[Name] } & {};

/** The names of the members of `T` that are like `Shape`. */
type Named<T, Shape> = { [Name in keyof T]: T[Name] extends Shape ? Name : never }[keyof T] &
  string;

type CollectionsOf<D extends Declared> = NonNullable<D['collections']>;
export type CollectionName<D extends Declared> = keyof CollectionsOf<D> & string;

type FieldsOf<D extends Declared, C extends CollectionName<D>> = CollectionsOf<D>[C] extends {
  fields: infer Fields;
}
  ? Fields
  : never;

type Upload = { type: 'picture' | 'file' };
type Link = { type: 'event' | 'record' };
type Optional = { optional: true };

type Plain<Field> = Field extends { type: 'choice'; of: readonly (infer Choice)[] }
  ? Choice
  : Field extends { type: 'number' }
    ? number
    : Field extends { type: 'boolean' }
      ? boolean
      : string;

type Stored<Field> = Field extends { type: 'picture' }
  ? StoredPicture
  : Field extends { type: 'file' }
    ? StoredFile
    : Plain<Field>;

type Sent<Field> = Field extends Upload ? File : Plain<Field>;

type StoredFields<Fields, Absent extends keyof Fields> = {
  -readonly [Name in Exclude<keyof Fields, Absent>]: Stored<Fields[Name]>;
} & { -readonly [Name in Absent]?: Stored<Fields[Name]> };

/** A record of the collection `C`: `RecordOf<typeof declaration, 'questions'>`. */
export type RecordOf<D extends Declared, C extends CollectionName<D>> = Flat<
  { id: string; createdAt: string } & StoredFields<
    FieldsOf<D, C>,
    Named<FieldsOf<D, C>, Optional | { read: unknown }>
  > &
    (CollectionsOf<D>[C] extends { anonymous: true }
      ? unknown
      : { owner?: { id: string; name: string } })
>;

type SentFields<Fields> = {
  -readonly [Name in Exclude<keyof Fields, Named<Fields, Optional>>]: Sent<Fields[Name]>;
} & { -readonly [Name in Named<Fields, Optional>]?: Sent<Fields[Name]> };

/** What creating a record of the collection `C` takes. */
export type NewRecord<D extends Declared, C extends CollectionName<D>> = Flat<
  SentFields<FieldsOf<D, C>>
>;

export type Changes<D extends Declared, C extends CollectionName<D>, Fields = FieldsOf<D, C>> = {
  id: string;
  /** The record as it was read. If it has changed since, the write is refused. */
  ifUnchanged?: RecordOf<D, C>;
} & {
  [Name in Exclude<keyof Fields, Named<Fields, Link>>]?:
    Sent<Fields[Name]> | (Fields[Name] extends Optional ? null : never);
};

// With no member, `{}` would take any name.
type Filters<Fields, Names extends keyof Fields> = [Names] extends [never]
  ? Record<string, never>
  : { [Name in Names]?: Plain<Fields[Name]> };

type PlainName<Fields> = Exclude<keyof Fields & string, Named<Fields, Upload>>;

export type Where<D extends Declared, C extends CollectionName<D>> = Filters<
  FieldsOf<D, C>,
  PlainName<FieldsOf<D, C>>
>;

export type CountedName<D extends Declared> = Named<CollectionsOf<D>, { counts: unknown }> &
  CollectionName<D>;

type CountedBy<D extends Declared, C extends CollectionName<D>> = CollectionsOf<D>[C] extends {
  counts: { by: readonly (infer Name)[] };
}
  ? Name & keyof FieldsOf<D, C>
  : never;

export type CountWhere<D extends Declared, C extends CollectionName<D>> = Filters<
  FieldsOf<D, C>,
  CountedBy<D, C> | Named<FieldsOf<D, C>, { type: 'event' }>
>;

export type Count<D extends Declared, C extends CollectionName<D>> = Flat<
  StoredFields<
    Pick<FieldsOf<D, C>, CountedBy<D, C>>,
    Named<Pick<FieldsOf<D, C>, CountedBy<D, C>>, Optional>
  > & { count: number }
>;

/** `votes.count`, for each collection that is counted by its link to `C`. */
type CountSort<D extends Declared, C> = {
  [Other in CountedName<D>]: [
    CountedBy<D, Other> & Named<FieldsOf<D, Other>, { type: 'record'; of: C }>,
  ] extends [never]
    ? never
    : `${Other}.count`;
}[CountedName<D>];

export type Sort<D extends Declared, C extends CollectionName<D>> = `${'' | '-'}${
  'createdAt' | PlainName<FieldsOf<D, C>> | CountSort<D, C>}`;

/** The fields by which a record can stand for a yes. */
export type ToggleField<D extends Declared, C extends CollectionName<D>> = Named<
  FieldsOf<D, C>,
  Link | { type: 'choice' }
> &
  keyof NewRecord<D, C>;

type SettingValues<Settings, Filled extends keyof Settings> = {
  -readonly [Name in Filled]: Plain<Settings[Name]>;
} & { -readonly [Name in Exclude<keyof Settings, Filled>]?: Plain<Settings[Name]> };

export type SettingsOf<D extends Declared, Settings = NonNullable<D['settings']>> = Flat<
  SettingValues<Settings, Named<Settings, { default: unknown }>>
>;
