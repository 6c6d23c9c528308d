import { z } from 'zod';
import { names, plainValue, whoList } from './data-schema';

export const settingValues = z.record(z.string(), plainValue).meta({ id: 'SettingValues' });

export const settingsReply = z.object({ settings: settingValues }).meta({ id: 'SettingsReply' });

const widening = z.object({
  code: z
    .enum([
      'wider_read',
      'wider_field_read',
      'wider_owner_read',
      'wider_counts',
      'wider_read_when',
      'wider_moderation',
      'wider_probe',
      'wider_events',
    ])
    .describe(
      '`who` would read the records, their `fields`, their owners, or totals by `fields`; records that `fields` hide would show; `who` would see hidden records; `who` could learn from a refusal which values of `fields` are stored; records would show for events that have the module off.',
    ),
  collection: z.string(),
  fields: names,
  who: whoList,
});
/** One way in which a declaration would show more of the stored records. */
export type Widening = z.infer<typeof widening>;

export const awaitedReply = z
  .object({
    id: z.string().describe('What an approval sends as `seen`.'),
    version: z.string().describe('The version that asks for it.'),
    changes: z.array(widening.extend({ message: z.string() }).meta({ id: 'AwaitedChange' })),
  })
  .meta({ id: 'AwaitedSchema' });
export type AwaitedReply = z.infer<typeof awaitedReply>;
