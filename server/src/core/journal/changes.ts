import {
  currentLanguage,
  ENGLISH,
  nameMailKind,
  nameRole,
} from '@foyer-club/shared/internal/rules';
import { formatPrice, plural, ROLES, t } from '@foyer-club/shared/rules';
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
const KEEPS_VALUES = new Set(['role', 'mayCreateEvents', 'published', 'enabled', 'read']);

const LABELS: Record<string, Words> = {
  passwordHash: () => t('password'),
  startsAt: () => t('start'),
  endsAt: () => t('end'),
  opensAt: () => t('registration opening'),
  closesAt: () => t('registration closing'),
  priceMinor: () => t('price'),
  slug: () => t('short address'),
  audience: () => t('who can register'),
  publishAt: () => t('publishing time'),
  guestsPerHolder: () => t('guests for each holder'),
  heldBack: () => t('seats held back'),
  mayCreateEvents: () => t('may create events'),
  module: () => t('module'),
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

/** A price is stored as English writes it, such as `KWD 1,250.500`. */
function describePrice(stored: string): string {
  if (stored === 'Free') return t('Free');
  const [, currency, amount] = /^([A-Z]{3}) ([\d,.]+)$/.exec(stored) ?? [];
  return currency && amount ? formatPrice(Number(amount.replaceAll(',', '')), currency) : stored;
}

function describeValue(field: string, value: string | number): string {
  if (typeof value === 'number') return value ? t('yes') : t('no');
  if (field === 'priceMinor' || field === 'amountTakenBack') return describePrice(value);
  const role = field === 'role' && ROLES.find((name) => name === value);
  return role ? nameRole(role) : value;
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

const COUNTS: Record<string, (count: number) => string> = {
  accounts: (count) => plural(count, '{count} account', '{count} accounts'),
  admins: (count) => plural(count, '{count} admin', '{count} admins'),
  invitations: (count) => plural(count, '{count} invitation', '{count} invitations'),
  mails: (count) => plural(count, '{count} mail', '{count} mails'),
};

function describeCount(label: string, count: number): string {
  const stored = /^(.+) mails?$/.exec(label)?.[1];
  if (stored === undefined) return COUNTS[label]?.(count) ?? `${count} ${label}`;
  const kind = currentLanguage() === ENGLISH ? stored : nameMailKind(stored);
  return plural(count, '{count} {kind} mail', '{count} {kind} mails', { kind });
}
