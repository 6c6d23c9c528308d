import { plural, t } from '@foyer-club/shared/rules';
import { labelOf } from '../languages/field-names';
import type { Words } from '../languages/words';

/** One detail of an entry: a field that differs, or how many of something there were. */
export interface Change {
  field: string;
  from?: string | number;
  to?: string | number;
  count?: number;
}

/** Only these keep their values, so that no password, link or text gets into the journal. */
const KEEPS_VALUES = new Set(['role', 'published', 'enabled', 'read']);

const LABELS: Record<string, Words> = {
  passwordHash: () => t('password'),
  startsAt: () => t('start'),
  endsAt: () => t('end'),
  opensAt: () => t('registration opening'),
  closesAt: () => t('registration closing'),
  priceMinor: () => t('price'),
  slug: () => t('short address'),
  audience: () => t('who can register'),
  heldBack: () => t('seats held back'),
  storedFile: () => t('file'),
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

const ROLE_NAMES: Record<string, Words> = {
  user: () => t('user', { context: 'role' }),
  member: () => t('member', { context: 'role' }),
  scanner: () => t('scanner', { context: 'role' }),
  admin: () => t('admin', { context: 'role' }),
};

function describeValue(field: string, value: string | number): string {
  if (typeof value === 'number') return value ? t('yes') : t('no');
  return (field === 'role' && ROLE_NAMES[value]?.()) || value;
}

/** In plain words, such as `title`, `role: user → admin` or `40 accounts`. */
export function describeChange({ field, from, to, count }: Change): string {
  const label = LABELS[field]?.() ?? labelOf(field).toLowerCase();
  if (count !== undefined) return describeCount(label, count);
  const [first, second] = [from, to]
    .filter((value) => value !== undefined)
    .map((value) => describeValue(field, value));
  if (first === undefined) return label;
  return second === undefined
    ? `${label}: ${first}`
    : t('{label}: {first} → {second}', { label, first, second });
}

function describeCount(label: string, count: number): string {
  const kind = /^(.*?) ?mails?$/.exec(label)?.[1];
  if (kind === undefined) return `${count} ${count === 1 ? label.replace(/s$/, '') : label}`;
  return kind
    ? plural(count, '{count} {kind} mail', '{count} {kind} mails', { kind })
    : plural(count, '{count} mail', '{count} mails');
}
