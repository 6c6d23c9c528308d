/** A record's columns. They are only compared: no value is stored but those of `SHOWN`. */
export type Fields = Record<string, unknown>;

/** Columns that follow from others, or that move without anybody's edit. */
const DERIVED = new Set([
  ...['searchText', 'updatedAt', 'deletedAt', 'voidedAt', 'revision', 'sequence'],
  ...['issued', 'waiting', 'text', 'source', 'opening', 'openingText', 'hasMore', 'wordCount'],
  ...['fileName', 'fileSize'],
]);

const LABELS: Record<string, string> = {
  passwordHash: 'password',
  startsAt: 'start',
  endsAt: 'end',
  opensAt: 'registration opening',
  closesAt: 'registration closing',
  priceMinor: 'price',
  heldBack: 'seats held back',
  storedFile: 'file',
  checkInId: 'check-in',
};

const yesOrNo = (value: unknown): string => (value ? 'yes' : 'no');

const SHOWN: Record<string, (value: unknown) => string> = {
  role: String,
  published: yesOrNo,
  enabled: yesOrNo,
  read: yesOrNo,
};

function describe(column: string, from: unknown, to: unknown): string {
  const label = LABELS[column] ?? column.replace(/[A-Z]/g, (upper) => ` ${upper.toLowerCase()}`);
  const show = SHOWN[column];
  return show ? `${label}: ${show(from)} → ${show(to)}` : label;
}

/** The fields that differ, in plain words. Of a new record, only the role is worth telling. */
export function listChanges(before: Fields | undefined, after: Fields | undefined): string[] {
  if (!after) return [];
  if (!before) return typeof after.role === 'string' ? [`role: ${after.role}`] : [];
  return Object.keys({ ...before, ...after })
    .filter((column) => !DERIVED.has(column))
    .filter((column) => JSON.stringify(before[column]) !== JSON.stringify(after[column]))
    .map((column) => describe(column, before[column], after[column]));
}
