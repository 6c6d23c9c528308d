// What the docs say of the rules, as plainly as it can be said. It shares no code with the server.
import type { DataDeclaration, Who } from '@foyer-club/shared/internal/rules';
import type { EventName, Reader, Scene } from './scene';

export type Fields = Record<string, unknown>;

export interface Stored {
  id: string;
  createdAt: string;
  collection: string;
  owner: Reader;
  event: EventName | undefined;
  fields: Fields;
}

/** A status, and for a success its body. */
export type Expected = { status: number; body?: object };

const byCodePoint = (a, b) => (a < b ? -1 : Number(a > b));

export class RecordModel {
  /** Oldest first. */
  records: Stored[] = [];
  isOn = true;
  isOpen = true;
  onFor = new Set<EventName>();

  constructor(
    readonly declaration: DataDeclaration,
    private readonly scene: Scene,
  ) {}

  rules = (collection: string) => this.declaration.collections![collection];

  among(list: readonly Who[] = [], reader: Reader, { event, owner }: Partial<Stored>) {
    return list.some(
      (who) =>
        who === 'anyone' ||
        who === reader.role ||
        (who === 'owner' && owner === reader) ||
        (['holder', 'attendee', 'host'].includes(who) && reader[who]?.includes(event)),
    );
  }

  /** The status for somebody whom a list could never admit. */
  barred(list: readonly Who[] = [], reader: Reader) {
    if (list.includes('anyone')) return undefined;
    if (!reader.role) return 401;
    const ways = [reader.role, 'owner', 'holder', 'attendee', 'host'];
    return list.some((who) => ways.includes(who)) ? undefined : 403;
  }

  fieldAllows(key: 'read' | 'write', name: string, reader: Reader, record: Partial<Stored>) {
    const list = this.rules(record.collection!).fields[name][key];
    return !list || this.among(list, reader, record);
  }

  /** An unset boolean is false. */
  valueOf = ({ collection, fields }: Stored, name: string) =>
    fields[name] ?? (this.rules(collection).fields[name].type === 'boolean' ? false : undefined);

  unmet = (record: Stored) =>
    Object.entries(this.rules(record.collection).readWhen ?? {})
      .filter(([name, value]) => this.valueOf(record, name) !== value)
      .map(([name]) => name);

  isShown = (reader: Reader, record: Stored) =>
    record.owner === reader ||
    this.unmet(record).every(
      (name) =>
        this.among(this.rules(record.collection).update, reader, record) &&
        this.fieldAllows('write', name, reader, record),
    );

  reads = (reader: Reader, record: Stored) =>
    this.among(this.rules(record.collection).read, reader, record) && this.isShown(reader, record);

  finds = (reader: Reader, event?: EventName) =>
    event !== 'draft' || reader.role === 'admin' || !!reader.host?.includes(event);

  isOnAt = (event?: EventName) =>
    this.isOn && (!event || !this.declaration.perEvent || this.onFor.has(event));

  /** Whether reading and deleting reach an event's records, once it is named. */
  reaches = (reader: Reader, event?: EventName) =>
    this.finds(reader, event) && (this.isOnAt(event) || reader.role === 'admin');

  /** As the reader is sent it. A writer who cannot read it gets back what they `sent`. */
  present(reader: Reader, record: Stored, sent: Fields = {}) {
    const { id, createdAt, owner } = record;
    const { anonymous, readOwner = ['host', 'admin'] } = this.rules(record.collection);
    const reads = this.reads(reader, record);
    const fields = Object.entries(record.fields).filter(
      ([name]) => (reads || name in sent) && this.fieldAllows('read', name, reader, record),
    );
    const isNamed = reads && !anonymous && this.among(readOwner, reader, record);
    const named = isNamed && { owner: { id: owner.id, name: owner.name } };
    return { id, createdAt, ...Object.fromEntries(fields), ...named };
  }

  /** The status that refuses a list or its counts, if any does. */
  private refusal(reader: Reader, collection: string, list, filters: Fields) {
    if (!this.reaches(reader)) return 404;
    const { fields } = this.rules(collection);
    const isProbe = Object.keys(filters).some(
      (name) => fields[name].read && this.barred(fields[name].read, reader),
    );
    const isFound = this.reaches(reader, this.scene.nameOf(filters.event));
    return this.barred(list, reader) ?? (isProbe ? 403 : isFound ? undefined : 404);
  }

  private matching(reader: Reader, collection: string, filters: Fields) {
    const isNamed = ['event', 'post', 'rival'].some((name) => name in filters);
    const isTied = (record: Stored) =>
      reader.role === 'admin' ||
      record.owner === reader ||
      [reader.holder, reader.host, reader.door].some((events) => events?.includes('unlisted'));
    return this.records.filter(
      (record) =>
        record.collection === collection &&
        this.reaches(reader, record.event) &&
        (record.event !== 'unlisted' || isNamed || isTied(record)) &&
        Object.entries(filters).every(
          ([name, value]) =>
            this.fieldAllows('read', name, reader, record) && this.valueOf(record, name) === value,
        ),
    );
  }

  private counted(reader: Reader, collection: string, filters: Fields) {
    const { by, read } = this.rules(collection).counts!;
    return this.matching(reader, collection, filters).filter(
      (record) =>
        this.among(read, reader, record) &&
        this.unmet(record).length === 0 &&
        by.every((name) => this.fieldAllows('read', name, reader, record)),
    );
  }

  /** In any order. */
  counts(reader: Reader, collection: string, filters: Fields): Expected {
    const { counts } = this.rules(collection);
    const status = this.refusal(reader, collection, counts?.read, filters);
    if (status) return { status };
    const totals = new Map();
    for (const { fields } of this.counted(reader, collection, filters)) {
      const key = JSON.stringify(
        Object.fromEntries(counts!.by.map((name) => [name, fields[name]])),
      );
      totals.set(key, (totals.get(key) ?? 0) + 1);
    }
    const data = [...totals].map(([key, count]) => ({ ...JSON.parse(key), count }));
    return { status: 200, body: { data } };
  }

  /** What a sort compares of each record, or the status that refuses it. */
  private sortValue(reader: Reader, collection: string, by: string, { event }: Fields) {
    if (by === 'createdAt') return (record: Stored) => record.createdAt;
    if (by !== 'votes.count') {
      const { read } = this.rules(collection).fields[by];
      if (read && this.barred(read, reader)) return 403;
      return (record: Stored) =>
        this.fieldAllows('read', by, reader, record) ? this.valueOf(record, by) : undefined;
    }
    const counts = this.rules('votes').counts!;
    const votes = this.counted(reader, 'votes', event ? { event } : {});
    return (
      this.barred(counts.read, reader) ??
      (({ id }: Stored) => votes.filter(({ fields }) => fields[counts.by[0]] === id).length)
    );
  }

  list(reader: Reader, collection: string, query: Fields): Expected {
    const {
      page = 1,
      size = 100,
      sort = 'createdAt',
      mine,
      ...filters
    } = query as Record<string, never>;
    const isAnonymous = mine && !reader.role && this.reaches(reader);
    const status = isAnonymous
      ? 401
      : this.refusal(reader, collection, this.rules(collection).read, filters);
    if (status) return { status };
    const valueOf = this.sortValue(reader, collection, String(sort).replace('-', ''), filters);
    if (typeof valueOf === 'number') return { status: valueOf };

    const all = this.matching(reader, collection, filters).filter(
      (record) => this.reads(reader, record) && (!mine || record.owner === reader),
    );
    const sign = String(sort).startsWith('-') ? -1 : 1;
    const sorted = all
      .filter((record) => valueOf(record) !== undefined)
      .sort((a, b) => sign * byCodePoint(valueOf(a), valueOf(b)));
    const data = [...sorted, ...all.filter((record) => !sorted.includes(record))]
      .slice((page - 1) * size, page * size)
      .map((record) => this.present(reader, record));
    return { status: 200, body: { data, total: all.length } };
  }

  mayRead = (reader: Reader, record: Stored) =>
    this.records.includes(record) &&
    this.reaches(reader, record.event) &&
    this.reads(reader, record);

  one(reader: Reader, record: Stored): Expected {
    if (this.mayRead(reader, record))
      return { status: 200, body: { data: this.present(reader, record) } };
    const barred = this.barred(this.rules(record.collection).read, reader);
    return { status: (this.reaches(reader) && barred) || 404 };
  }

  /** Whether `unique` or `limit` has no place for a record, other than the one it has as `before`. */
  clashes(record: Stored, before?: Stored) {
    const { unique, limit } = this.rules(record.collection);
    const part = (one: Stored, name: string) => (name === 'owner' ? one.owner : one.fields[name]);
    const alike = (by: readonly string[]) =>
      this.records.filter(
        (other) =>
          other !== before &&
          other.collection === record.collection &&
          by.every(
            (name) => part(record, name) !== undefined && part(record, name) === part(other, name),
          ),
      ).length;
    return (!!unique && alike(unique) > 0) || (!!limit && alike(limit.by) >= limit.max);
  }

  private takes(writer: Reader, record: Stored, sent: Fields) {
    return (
      this.finds(writer, record.event) &&
      this.isOnAt(record.event) &&
      (this.isOpen || !this.rules(record.collection).openWhen) &&
      Object.keys(sent).every((name) => this.fieldAllows('write', name, writer, record))
    );
  }

  mayCreate(record: Stored) {
    const { owner, event, fields } = record;
    const isLinkable = (id: unknown) => {
      const post = this.records.find((other) => other.id === id);
      return !!post && this.mayRead(owner, post) && (!post.event || post.event === event);
    };
    return (
      this.among(this.rules(record.collection).create, owner, record) &&
      this.takes(owner, record, fields) &&
      [fields.post, fields.rival].every((id) => id === undefined || isLinkable(id))
    );
  }

  private mayTouch = (action: 'update' | 'remove', writer: Reader, record: Stored) =>
    this.records.includes(record) &&
    this.among(this.rules(record.collection)[action], writer, record) &&
    this.isShown(writer, record);

  mayUpdate = (writer: Reader, record: Stored, sent: Fields) =>
    this.mayTouch('update', writer, record) && this.takes(writer, record, sent);

  /** The approvals that a change takes back. */
  lapsed = (writer: Reader, record: Stored, sent: Fields) =>
    Object.entries(this.rules(record.collection).readWhen ?? {})
      .filter(([name, value]) => value !== false && record.fields[name] === value)
      .filter(
        ([name]) =>
          Object.keys(sent).length > 0 && !this.fieldAllows('write', name, writer, record),
      )
      .map(([name]) => name);

  mayRemove = (writer: Reader, record: Stored) =>
    this.mayTouch('remove', writer, record) &&
    this.reaches(writer, record.event) &&
    (this.isOpen || !this.rules(record.collection).openWhen || this.moderates(writer, record));

  private moderates = (writer: Reader, record: Stored) =>
    (['host', 'admin'] as const).some(
      (who) =>
        this.rules(record.collection).remove?.includes(who) && this.among([who], writer, record),
    );

  remove({ id }: Stored) {
    this.records = this.records.filter(
      (other) => ![other.id, other.fields.post, other.fields.rival].includes(id),
    );
  }
}
