import { WHO } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { holdsNul } from '../../core/http/read-bodies';
import { pageNumber, pageSize } from '../../core/http/schemas';

export const collectionParams = z.object({ module: z.string(), collection: z.string() });
export const recordParams = collectionParams.extend({ id: z.string() });

const once = z.string({ error: () => t('Give each parameter once.') });

/** Each parameter is a field, and the value that it must have. */
export const countsQuery = z.object({}).catchall(once);

export const listQuery = z
  .object({
    page: pageNumber.default(1),
    size: pageSize.default(LIMITS.pageSize),
    sort: once.default('createdAt'),
    mine: z.enum(['true', 'false'], { error: () => t('This must be true or false.') }).optional(),
  })
  .catchall(once);
export type ListQuery = z.output<typeof listQuery>;

export const mayQuery = z.object({ event: once.optional() });

// The declaration checks the rest. A NUL would be refused before that, without its field's name.
export const recordBody = z.record(
  z.string(),
  z.unknown().refine((sent) => !holdsNul(sent), {
    error: () => t('Text cannot hold a NUL character.'),
  }),
  { error: () => t('Send the record’s fields as a JSON object.') },
);

const moduleRecord = z
  .looseObject({
    id: z.string(),
    createdAt: z.string(),
    owner: z.object({ id: z.string(), name: z.string() }).optional(),
  })
  .meta({ id: 'ModuleRecord' });
export type ModuleRecord = z.output<typeof moduleRecord>;

export const recordReply = z.object({ data: moduleRecord }).meta({ id: 'RecordReply' });
export type RecordReply = z.output<typeof recordReply>;

export const recordsReply = z
  .object({ data: z.array(moduleRecord), total: z.int() })
  .meta({ id: 'RecordsReply' });
export type RecordsReply = z.output<typeof recordsReply>;

export const countsReply = z
  .object({ data: z.array(z.looseObject({ count: z.int() })) })
  .meta({ id: 'RecordCountsReply' });
export type CountsReply = z.output<typeof countsReply>;

export const mayReply = z
  .object({
    create: z.boolean(),
    reason: z.string().optional(),
    message: z.string().optional(),
    is: z.array(z.enum(WHO)),
  })
  .meta({ id: 'MayCreateReply' });
export type MayReply = z.output<typeof mayReply>;
