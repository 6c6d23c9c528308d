import { createHash } from 'node:crypto';
import type { DataDeclaration } from '@foyer-club/shared/internal/rules';
import { say } from '../../core/refusals/wording';
import type { Change } from '../releases/change-module';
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

export function approveSchema({ module }: Change, seen: string): void {
  const { name, awaited } = module;
  if (!awaited || idOf(awaited) !== seen) throw refuse('approval_stale', { name });
  module.schema = awaited.schema;
  module.awaited = undefined;
}
