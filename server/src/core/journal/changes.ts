/** One detail of an entry: a field that differs, or how many of something there were. */
export interface Change {
  field: string;
  from?: string | number;
  to?: string | number;
  count?: number;
}

/** Only these keep their values, so that no password, link or text gets into the journal. */
const KEEPS_VALUES = new Set(['role', 'published', 'enabled', 'read']);

const LABELS: Record<string, string> = {
  passwordHash: 'password',
  startsAt: 'start',
  endsAt: 'end',
  opensAt: 'registration opening',
  closesAt: 'registration closing',
  priceMinor: 'price',
  heldBack: 'seats held back',
  storedFile: 'file',
};

/** Those of `fields` that differ. */
export function listChanges<Row>(
  before: Row,
  after: Row,
  fields: readonly (keyof Row & string)[],
): Change[] {
  return fields
    .filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]))
    .map((field) =>
      KEEPS_VALUES.has(field)
        ? ({ field, from: before[field], to: after[field] } as Change)
        : { field },
    );
}

function describeValue(value: string | number): string {
  if (typeof value === 'string') return value;
  return value ? 'yes' : 'no';
}

/** In plain words, such as `title`, `role: user → admin` or `40 accounts`. */
export function describeChange({ field, from, to, count }: Change): string {
  const label = LABELS[field] ?? field.replace(/[A-Z]/g, (upper) => ` ${upper.toLowerCase()}`);
  if (count !== undefined) return `${count} ${count === 1 ? label.replace(/s$/, '') : label}`;
  const values = [from, to].filter((value) => value !== undefined).map(describeValue);
  return values.length > 0 ? `${label}: ${values.join(' → ')}` : label;
}
