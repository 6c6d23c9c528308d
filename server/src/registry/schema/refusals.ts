import { t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';
import type { Widening } from './schema-replies';

type Named = { name: string };
type InCollection = { collection: string };
type InField = { collection: string; field: string };
type Group = { collection: string; by: readonly string[] };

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

  declaration_wrong: [
    400,
    ({ place, detail }: { place: string; detail: string }) =>
      `${t('The declaration is wrong at {place}.', { place })} ${detail}`,
  ],

  // What would strand stored records
  strands_collection: [
    400,
    (at: InCollection) => t('It drops the collection {collection}, which holds records.', at),
  ],
  strands_anonymous: [
    400,
    (at: InCollection) =>
      t('{collection} holds records that were given anonymously, so it must stay anonymous.', at),
  ],
  strands_per_event: [
    400,
    (at: InCollection) =>
      t('It becomes perEvent, which would hide the records of {collection}.', at),
  ],
  strands_field: [
    400,
    (at: InField) => t('It drops the field {collection}.{field}, which stored records have.', at),
  ],
  strands_type: [
    400,
    (at: InField) =>
      t('It changes the type of {collection}.{field}, which stored records have.', at),
  ],
  strands_link: [
    400,
    (at: InField) => t('It changes what stored records are linked to by {collection}.{field}.', at),
  ],
  strands_required: [
    400,
    (at: InField) =>
      t('It requires {collection}.{field}, which stored records lack. Make it optional.', at),
  ],
  strands_range: [
    400,
    (at: InField) => t('It no longer allows values that are stored in {collection}.{field}.', at),
  ],
  strands_unique: [
    400,
    ({ collection, by }: Group) =>
      t('Stored records of {collection} are not unique in: {fields}.', {
        collection,
        fields: by.join(', '),
      }),
  ],
  strands_limit: [
    400,
    ({ collection, by, most }: Group & { most: number }) =>
      t('Stored records of {collection} are past the limit of {most} by: {fields}.', {
        collection,
        most,
        fields: by.join(', '),
      }),
  ],
  schema_needs_two_steps: [
    400,
    () => t('Its other changes cannot work while these wait for an admin, so publish these first:'),
  ],

  // What waits for an admin
  nothing_awaited: [
    409,
    ({ name }: Named) =>
      t('{name} waits for no approval. It may have been given already.', { name }),
  ],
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
