import { formatNumber, t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';
import type { Widening } from './schema-replies';

type Named = { name: string };

const listed = ({
  collection,
  fields,
  who,
}: Widening): Record<'collection' | 'fields' | 'who', string> => ({
  collection,
  fields: fields.join(', '),
  who: who.join(', '),
});

export const { reason, refuse } = defineRefusals({
  // Settings
  setting_unknown: [400, ({ name }: Named) => t('There is no setting named {name}.', { name })],
  setting_not_text: [
    400,
    ({ max }: { max: number }) =>
      t('Enter a text of at most {max} characters.', { max: formatNumber(max) }),
  ],
  setting_not_number: [400, () => t('Enter a number.')],
  setting_not_whole: [400, () => t('Enter a whole number.')],
  setting_too_small: [400, ({ min }: { min: number }) => t('Enter {min} or more.', { min })],
  setting_too_large: [400, ({ max }: { max: number }) => t('Enter {max} or less.', { max })],
  setting_not_boolean: [400, () => t('Choose yes or no.')],
  setting_not_date: [400, () => t('Enter a date and a time.')],
  setting_not_choice: [
    400,
    ({ of }: { of: readonly string[] }) =>
      t('Choose one of: {choices}.', { choices: of.join(', ') }),
  ],

  // What waits for an admin
  approval_stale: [
    409,
    ({ name }: Named) =>
      t('What {name} asks for has changed, so nothing was approved. Look at it again.', { name }),
  ],
  wider_read: [400, (wider: Widening) => t('{collection} would be read by: {who}.', listed(wider))],
  wider_field_read: [
    400,
    (wider: Widening) =>
      t('The field {fields} of {collection} would be read by: {who}.', listed(wider)),
  ],
  wider_owner_read: [
    400,
    (wider: Widening) => t('The owners of {collection} would be named to: {who}.', listed(wider)),
  ],
  wider_counts: [
    400,
    (wider: Widening) =>
      t('Totals of {collection} by {fields} would be read by: {who}.', listed(wider)),
  ],
  wider_read_when: [
    400,
    (wider: Widening) =>
      t('Records of {collection} that are hidden by {fields} would show.', listed(wider)),
  ],
  wider_moderation: [
    400,
    (wider: Widening) =>
      t('Hidden records of {collection} would be seen or shown by: {who}.', listed(wider)),
  ],
  wider_probe: [
    400,
    (wider: Widening) =>
      t(
        'A refusal would tell which values of {fields} are stored in {collection} to: {who}.',
        listed(wider),
      ),
  ],
  wider_events: [
    400,
    (wider: Widening) =>
      t('Records of {collection} would show for events that have the module off.', listed(wider)),
  ],
});
