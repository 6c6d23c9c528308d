import {
  CONTRACT,
  isPlainPath,
  MENU_ICONS,
  ROLES,
  type ModuleManifest,
  type RegistryModule,
} from '@foyer-club/shared/rules';
import { z } from 'zod';

const access = z.union([z.literal('anyone'), z.array(z.enum(ROLES)).readonly()]);
const sitePath = z.string().regex(/^\/(?![/\\])/, 'must be a path on this site');
const filePath = z.string().refine(isPlainPath, 'must stay inside the module’s folder');

const route = z.object({
  path: z.string(),
  component: z.string().startsWith('./'),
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

export const registryModuleSchema = z.object({
  name: z.string().regex(/^[a-z][a-z\d-]{0,49}$/, 'must be lower-case letters, digits and dashes'),
  version: z.string().regex(/^[a-z\d][\w.+-]{0,63}$/i, 'must be letters, digits, dots and dashes'),
  container: z.string().regex(/^\w+$/),
  entry: z.string(),
  routes: z.array(route).readonly(),
  menu: z.array(menuEntry).readonly(),
  sideMenu: z.array(menuEntry.extend({ panel: sitePath })).readonly(),
  components: z.record(z.string(), z.array(filePath)),
}) satisfies z.ZodType<RegistryModule>;

export const manifestSchema = registryModuleSchema.extend({
  contract: z.literal(CONTRACT),
  entry: filePath,
  imports: z.record(z.string(), z.array(z.string())),
  files: z.array(z.object({ path: filePath, size: z.int(), sha256: z.string() })),
}) satisfies z.ZodType<ModuleManifest>;
