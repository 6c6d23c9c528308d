import type { ModuleStatus } from '@foyer-club/shared';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { formatSize } from './format-size';

export const MODULES_PATH = '/admin/modules';

export const modulePath = ({ name }: ModuleStatus): string => `${MODULES_PATH}/${name}`;

export const titleOf = ({ title, name }: ModuleStatus): string => title ?? name;

/** Whether a club chooses to have it, unlike the parts that every site is made of. */
export const isOptional = (module: ModuleStatus): boolean =>
  module.isExtra || !module.builtinVersion;

export const declaresData = ({ schema }: ModuleStatus): boolean =>
  Object.keys({ ...schema.collections, ...schema.settings }).length > 0;

export const countRecords = ({ stored }: ModuleStatus): number =>
  Object.values(stored.records).reduce((sum, count) => sum + count, 0);

export const sayRecords = (count: number): string =>
  plural(count, '{count} record', '{count} records', { count: formatNumber(count) });

export function sayStored(module: ModuleStatus): string {
  const records = sayRecords(countRecords(module));
  const { fileBytes } = module.stored;
  return fileBytes > 0
    ? t('{records}, with {size} of files', { records, size: formatSize(fileBytes) })
    : records;
}
