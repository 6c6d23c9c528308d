// What keeps an approval true to the record that was approved.
import { z } from 'zod';
import type { Collection } from './collection';
import type { ModuleRecord } from './record-schemas';
import { reason, refuse, refuseField } from './refusals';
import { allows } from './rules';
import type { Standing } from './standing';
import type { RecordRow } from './tables';
import { readValue, valuesOf, type Changes } from './values';

/**
 * A change by somebody who could not have approved the record takes the approval back. A field
 * that must be `false` is left alone, since unsetting it would undo a moderator's objection.
 */
export function lapsedApprovals(
  { readWhen = {}, fields }: Collection,
  standing: Standing,
  row: RecordRow,
): Changes {
  const values = valuesOf(row);
  const lapsed = Object.entries(readWhen).filter(([name, wanted]) => {
    const field = fields.get(name);
    if (!field?.optional || wanted === false || allows(field.write, standing, row) === true)
      return false;
    return values.get(name) === readValue(field, wanted);
  });
  return new Map(lapsed.map(([name]) => [name, null]));
}

const anyRecord = z.record(z.string(), z.unknown());
const anyFile = z.object({ url: z.string() });

/** A file's address stays the same but for its token. */
const identityOf = (value: unknown): unknown =>
  anyFile.safeParse(value).data?.url.split('?')[0] ?? value;

/**
 * Refuses if the record, as this writer gets it `now`, is not the one that they `read`. The fields
 * that they send are not compared, so a repeated call succeeds.
 */
export function checkUnchanged(
  { fields }: Collection,
  read: unknown,
  now: ModuleRecord,
  changes: Changes,
): void {
  const { data } = anyRecord.safeParse(read);
  if (!data) throw refuseField('ifUnchanged', reason('field_not_record'));
  const [before, after] = [new Map(Object.entries(data)), new Map(Object.entries(now))];
  const differs = (name: string): boolean =>
    !changes.has(name) && identityOf(before.get(name)) !== identityOf(after.get(name));
  if ([...fields.keys()].some(differs)) throw refuse('record_changed');
}
