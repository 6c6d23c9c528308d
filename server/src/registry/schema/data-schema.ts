import { WHO, type DataDeclaration, type Who } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';

export const label = z.union(
  [z.string().min(1), z.object({ en: z.string().min(1) }).catchall(z.string())],
  {
    error: () =>
      t('It must be a text, or one for each language with English among them: {shape}.', {
        shape: '{ en, ar }',
      }),
  },
);

export const plainValue = z.union([z.string(), z.number(), z.boolean()]);
// Not `readonly()`, which the API's description would take for a value that nobody may send.
type List<Item> = z.ZodType<readonly Item[], readonly Item[]>;
export const whoList: List<Who> = z.array(z.enum(WHO).meta({ id: 'RuleWho' }));
export const names: List<string> = z.array(z.string());
const someNames: List<string> = z.array(z.string().min(1)).min(1);

const text = { type: z.literal('text'), max: z.int().min(1).optional() };
const number = {
  type: z.literal('number'),
  min: z.number().optional(),
  max: z.number().optional(),
  whole: z.boolean().optional(),
};
const choice = { type: z.literal('choice'), of: someNames };

const anyField = z.strictObject({
  optional: z.boolean().optional(),
  label: label.optional(),
  read: whoList.optional(),
  write: whoList.optional(),
});

const field = z.discriminatedUnion('type', [
  anyField.extend(text),
  anyField.extend(number),
  anyField.extend(choice),
  anyField.extend({ type: z.literal('record'), of: z.string() }),
  anyField.extend({ type: z.enum(['boolean', 'date', 'event', 'picture', 'file']) }),
]);

const collection = z.strictObject({
  label: label.optional(),
  fields: z.record(z.string(), field),
  read: whoList.optional(),
  create: whoList.optional(),
  update: whoList.optional(),
  remove: whoList.optional(),
  readOwner: whoList.optional(),
  anonymous: z.boolean().optional(),
  undated: z.boolean().optional(),
  outlivesOwner: z.boolean().optional(),
  readWhen: z.record(z.string(), plainValue).optional(),
  unique: someNames.optional(),
  limit: z.strictObject({ by: someNames, max: z.int().min(1) }).optional(),
  counts: z.strictObject({ by: someNames, read: whoList }).optional(),
  openWhen: z.string().optional(),
});

const anySetting = z.strictObject({ label, hint: label.optional() });

const setting = z.discriminatedUnion('type', [
  anySetting.extend({ ...text, default: z.string().optional() }),
  anySetting.extend({ ...number, default: z.number().optional() }),
  anySetting.extend({ ...choice, default: z.string().optional() }),
  anySetting.extend({ type: z.literal('boolean'), default: z.boolean().optional() }),
  anySetting.extend({ type: z.literal('date') }),
]);

export const dataSchema = z.strictObject({
  collections: z.record(z.string(), collection).optional(),
  settings: z.record(z.string(), setting).optional(),
  perEvent: z.boolean().optional(),
}) satisfies z.ZodType<DataDeclaration>;
