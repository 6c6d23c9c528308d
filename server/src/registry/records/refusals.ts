import { formatList, formatNumber, plural, t, type Label } from '@foyer-club/shared/rules';
import { Refusal } from '../../core/refusal';
import { defineRefusals } from '../../core/refusals/define-refusals';
import type { Reason } from '../../core/refusals/wording';
import { wordLabel } from '../word-label';

type Titled = { title: Label };
type Most = { most: number };
type Field = { field: string };

export const { reason, refuse } = defineRefusals({
  collection_not_found: [
    404,
    ({ module, collection }: { module: string; collection: string }) =>
      t('{module} has no collection named {collection}.', { module, collection }),
  ],
  module_off: [
    404,
    ({ title }: Titled) => t('{module} is switched off.', { module: wordLabel(title) }),
  ],
  module_off_for_event: [
    404,
    ({ title }: Titled) =>
      t('{module} is not switched on for this event.', { module: wordLabel(title) }),
  ],
  module_rebuilding: [
    503,
    ({ title }: Titled) =>
      t('{module} is being updated. Please try again in a minute.', { module: wordLabel(title) }),
  ],
  record_not_found: [404, () => t('There is no such record. It may have been deleted.')],
  record_event_not_found: [404, () => t('Event not found.')],

  // Who may write, and when
  ticket_needed: [403, () => t('This is for people who have a ticket to the event.')],
  check_in_needed: [403, () => t('This opens once your ticket has been scanned at the door.')],
  collection_closed: [403, () => t('This is closed for now.')],
  record_exists: [
    409,
    ({ isOwn }: { isOwn: boolean }) =>
      isOwn ? t('This has already been sent.') : t('This is already taken.'),
  ],
  record_changed: [409, () => t('This was changed after you opened it. Look at it again first.')],
  record_value_taken: [409, () => t('This is already taken.')],
  record_limit_reached: [
    409,
    ({ most }: Most) => t('The limit of {most} has been reached.', { most: formatNumber(most) }),
  ],
  record_too_large: [
    413,
    ({ kilobytes }: { kilobytes: number }) =>
      t('A record can be at most {kilobytes} KB.', { kilobytes }),
  ],
  too_many_records: [
    413,
    ({ most }: Most) =>
      t('A module can store at most {most} records.', { most: formatNumber(most) }),
  ],

  // Lists and counts
  field_not_readable: [
    403,
    ({ field }: Field) => t('You do not have permission to read {field}.', { field }),
  ],
  too_many_counts: [
    400,
    ({ most }: Most) =>
      t('There are more than {most} totals. Narrow them with a filter.', {
        most: formatNumber(most),
      }),
  ],

  // Names the first field that is wrong. The codes below it are what `errors` says of each.
  field_invalid: [
    400,
    ({ field, why }: Field & { why: Reason }, say) => t('{field}: {why}', { field, why: say(why) }),
  ],
  field_unknown: [400, () => t('There is no such field.')],
  field_required: [400, () => t('This is required.')],
  field_not_writable: [400, () => t('You do not have permission to set this.')],
  field_fixed: [400, () => t('This cannot be changed.')],
  field_not_text: [400, () => t('This must be text.')],
  field_broken_text: [400, () => t('This holds a broken character.')],
  field_too_long: [
    400,
    ({ most }: Most) =>
      plural(most, 'Use at most {count} character.', 'Use at most {count} characters.'),
  ],
  field_not_number: [400, () => t('This must be a number.')],
  field_not_whole: [400, () => t('This must be a whole number.')],
  field_too_low: [
    400,
    ({ least }: { least: number }) => t('This must be {least} or more.', { least }),
  ],
  field_too_high: [400, ({ most }: Most) => t('This must be {most} or less.', { most })],
  field_not_boolean: [400, () => t('This must be true or false.')],
  field_not_date: [
    400,
    () => t('This must be a date, such as {example}.', { example: '2027-03-01T18:00:00Z' }),
  ],
  field_not_choice: [
    400,
    ({ choices }: { choices: readonly string[] }) =>
      t('Choose {choices}.', { choices: formatList([...choices], 'or') }),
  ],
  field_not_record: [400, () => t('This must be the record as you read it.')],
  field_not_id: [400, () => t('This must be an id.')],
  field_not_file: [400, () => t('Send this as a file, in a multipart form.')],
  field_other_event: [400, () => t('That record belongs to another event.')],
  field_not_filter: [400, () => t('This field cannot be used as a filter here.')],
  field_not_sort: [
    400,
    ({ sort }: { sort: string }) => t('These records cannot be sorted by {sort}.', { sort }),
  ],
});

/** Refuses the request if anything is wrong with any of its fields. */
export function refuseFaults(faults: Iterable<readonly [field: string, why: Reason]>): void {
  const all = [...faults];
  if (all[0]) throw new Refusal(refuseField(...all[0]).reason, Object.fromEntries(all));
}

export const refuseField = (field: string, why: Reason): Refusal =>
  new Refusal(reason('field_invalid', { field, why }), { [field]: why });
