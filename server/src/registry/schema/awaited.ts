import { createHash } from 'node:crypto';
import type { DataDeclaration } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { say } from '../../core/refusals/wording';
import { refuse as refuseVersion } from '../refusals';
import type { Change } from '../releases/change-module';
import type { ModulePointers } from '../releases/module-states';
import { addToSchema } from './add-to-schema';
import { findStranded } from './find-stranded';
import { listFilled } from './measure-stored';
import { reason, refuse } from './refusals';
import type { AwaitedReply, Widening } from './schema-replies';

/** A released declaration that would show more of the stored records, until an admin approves it. */
export interface Awaited {
  version: string;
  schema: DataDeclaration;
  changes: Widening[];
}

const idOf = (awaited: Awaited): string =>
  createHash('sha256').update(JSON.stringify(awaited)).digest('hex').slice(0, 16);

export function presentAwaited(awaited: Awaited): AwaitedReply {
  const changes = awaited.changes.map((change) => ({
    ...change,
    message: say(reason(change.code, change)),
  }));
  return { id: idOf(awaited), version: awaited.version, changes };
}

/** For whoever releases a version, while something waits. */
export function describeAwaited({ awaited }: ModulePointers): string | undefined {
  if (!awaited) return undefined;
  const changes = presentAwaited(awaited).changes.map(({ message }) => message);
  return [
    t('Stored records are read as before, until an admin approves this on the Modules page:'),
    ...changes,
  ].join(' ');
}

export async function approveSchema(change: Change, seen: string): Promise<void> {
  const { trx, module } = change;
  const { name, awaited } = module;
  if (!awaited) throw refuse('nothing_awaited', { name });
  if (idOf(awaited) !== seen) throw refuse('approval_stale', { name });
  // Previews may have added to the schema since, and records been stored under the rules that were held.
  const schema = addToSchema(awaited.schema, module.schema);
  const problems = await findStranded(change, schema, await listFilled(trx, name));
  if (problems.length > 0) {
    throw refuseVersion('version_strands_records', { name, version: awaited.version, problems });
  }
  module.schema = schema;
  module.awaited = undefined;
}
