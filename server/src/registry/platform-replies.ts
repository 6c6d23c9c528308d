import { z } from 'zod';
import { dataSchema } from './schema/data-schema';
import { awaitedReply, settingValues } from './schema/schema-replies';

export const HISTORY_ACTIONS = [
  'install',
  'publish',
  'release',
  'rollback',
  'canary',
  'canary-stopped',
  'canary-failed',
  'switch-on',
  'switch-off',
] as const;
export type HistoryAction = (typeof HISTORY_ACTIONS)[number];

const moduleVersion = z
  .object({
    version: z.string(),
    publishedAt: z.iso.datetime(),
    publishedBy: z.string(),
    size: z.int().describe('Bytes, without the compressed copies.'),
    loads: z.int().describe('How often a browser reported that it loaded.'),
    failures: z.int().describe('How often a browser reported that it failed.'),
    failing: z.boolean().describe('Whether it has failed for three signed-in people.'),
    pages: z.array(z.string()).describe('The addresses that it serves.'),
    misfit: z
      .string()
      .optional()
      .describe('Why it cannot run in this release of Foyer. It is then never served.'),
  })
  .meta({ id: 'ModuleVersion' });

const moduleChange = z
  .object({
    action: z.enum(HISTORY_ACTIONS),
    version: z.string(),
    by: z.string(),
    at: z.iso.datetime(),
  })
  .meta({ id: 'ModuleChange' });

const moduleStatus = z
  .object({
    name: z.string(),
    title: z.string().optional(),
    description: z.string().optional(),
    enabled: z.boolean(),
    isExtra: z.boolean().describe('It ships with Foyer, switched off.'),
    isRemoved: z.boolean().describe('It was removed, and only its data is left.'),
    schema: dataSchema.meta({ id: 'ModuleSchema' }),
    awaited: awaitedReply.optional(),
    settings: settingValues,
    stored: z.object({ records: z.record(z.string(), z.int()), fileBytes: z.int() }),
    liveVersion: z.string().optional(),
    standInVersion: z
      .string()
      .optional()
      .describe('What visitors get while the live version does not fit.'),
    builtinVersion: z.string().optional(),
    followsBuiltin: z.boolean(),
    rollbackVersion: z.string().optional(),
    canary: z.object({ version: z.string(), percent: z.int() }).optional(),
    versions: z.array(moduleVersion),
    crashes: z.int().describe('How many different ones it has had in the last 30 days.'),
    history: z.array(moduleChange),
  })
  .meta({ id: 'ModuleStatus' });
export type ModuleStatus = z.infer<typeof moduleStatus>;

export const modulesReply = z
  .object({ modules: z.array(moduleStatus) })
  .meta({ id: 'ModulesReply' });

export const versionReply = z
  .object({ message: z.string(), version: z.string(), previewUrl: z.string().optional() })
  .meta({ id: 'VersionReply' });
export type VersionReply = z.infer<typeof versionReply>;

export const previewReply = versionReply
  .extend({ previewUrl: z.string() })
  .meta({ id: 'PreviewReply' });

const moduleToken = z
  .object({
    id: z.string(),
    module: z.string(),
    label: z.string(),
    createdBy: z.string(),
    createdAt: z.iso.datetime(),
    lastUsedAt: z.iso.datetime().optional(),
  })
  .meta({ id: 'ModuleToken' });
export type ModuleToken = z.infer<typeof moduleToken>;

export const tokensReply = z.object({ tokens: z.array(moduleToken) }).meta({ id: 'TokensReply' });

export const newTokenReply = z
  .object({ token: z.string().describe('Shown this once.'), data: moduleToken })
  .meta({ id: 'NewTokenReply' });
