import {
  CONTRACT,
  MENU_ICONS,
  type ModuleManifest,
  type RegistryModule,
  RULE_NAMES,
} from '@foyer-club/shared/internal/rules';
import { ROLES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { isPlainPath } from '../../core/storage/plain-path';
import { dataSchema, label } from '../schema/data-schema';
import { offeredSlot, slotName } from './slot-name';

// Declarations travel in every page, and each route is compared with every other.
const MOST_ENTRIES = 200;

/** Stands for whichever version the installed release ships. */
export const BUILTIN = 'builtin';

export const moduleName = z
  .string({ error: () => t('Name the module.') })
  .regex(/^[a-z][a-z\d-]{0,49}$/, {
    error: () =>
      t(
        'A module’s name is up to 50 lower-case letters, digits and dashes, and starts with a letter.',
      ),
  });

export const versionName = z
  .string({ error: () => t('Name the version.') })
  .regex(/^[a-z\d][\w.+-]{0,63}$/i, {
    error: () => t('A version is up to 64 letters, digits, dots and dashes.'),
  });

const access = z.union([z.enum(['anyone', ...RULE_NAMES]), z.array(z.enum(ROLES)).readonly()], {
  error: () =>
    t('It must be anyone, a list of roles ({roles}) or a rule ({names}).', {
      roles: ROLES.join(', '),
      names: RULE_NAMES.join(', '),
    }),
});
const sitePath = z
  .string()
  .regex(/^\/(?![/\\])/, { error: () => t('It must be a path on this site.') });
const component = z.string().startsWith('./');
const filePath = z.string().refine(isPlainPath, {
  error: ({ input }) =>
    t('The path {input} leaves the module’s folder, or is not plain.', { input: String(input) }),
});

const route = z.object({
  path: z.string(),
  component,
  access,
  parent: sitePath.optional(),
  deniedRedirect: z.partialRecord(z.enum(ROLES), sitePath).optional(),
  title: z.string().optional(),
  reads: z.array(sitePath).readonly().optional(),
  offline: z.boolean().optional(),
});

const menuEntry = z.object({
  label: z.string().min(1),
  path: sitePath,
  icon: z.enum(MENU_ICONS),
  access,
  order: z.number().optional(),
});

const inHeader = z.boolean().optional();

const slot = z.object({
  slot: slotName,
  component,
  access,
  order: z.number().optional(),
});

const common = z.object({
  name: moduleName,
  version: versionName,
  container: z.string().regex(/^\w+$/),
  routes: z.array(route).max(MOST_ENTRIES).readonly(),
  menu: z.array(menuEntry.extend({ inHeader })).max(MOST_ENTRIES).readonly(),
  sideMenu: z
    .array(menuEntry.extend({ panel: sitePath }))
    .max(MOST_ENTRIES)
    .readonly(),
  slots: z.array(slot).max(MOST_ENTRIES).readonly(),
  components: z.record(z.string(), z.array(filePath)),
});

export const registryModuleSchema = common.extend({
  entry: z.string(),
  perEvent: z.object({ title: z.string(), description: z.string().optional() }).optional(),
  hasFallback: z.boolean().optional(),
  preview: z.boolean().optional(),
}) satisfies z.ZodType<RegistryModule>;

const labelledEntry = menuEntry.strict().extend({ label });

/** Strict, unlike the registry's reply, so that a misspelt key is refused. */
export const manifestSchema = common.strict().extend({
  routes: z
    .array(route.strict().extend({ title: label.or(z.literal('')).optional() }))
    .max(MOST_ENTRIES)
    .readonly(),
  menu: z.array(labelledEntry.extend({ inHeader })).max(MOST_ENTRIES).readonly(),
  sideMenu: z
    .array(labelledEntry.extend({ panel: sitePath }))
    .max(MOST_ENTRIES)
    .readonly(),
  contract: z.literal(CONTRACT),
  title: label.optional(),
  description: label.optional(),
  ...dataSchema.shape,
  offers: z.array(offeredSlot).max(MOST_ENTRIES).readonly().optional(),
  entry: filePath,
  slots: z.array(slot.strict()).max(MOST_ENTRIES).readonly().default([]),
  imports: z.record(z.string(), z.array(z.string())),
  bundled: z.array(z.string()).default([]),
  files: z.array(z.object({ path: filePath, size: z.int(), sha256: z.string() })),
}) satisfies z.ZodType<ModuleManifest>;
