import type { DataDeclaration } from '@foyer-club/shared/internal/rules';
import type { Change } from '../releases/change-module';

/** Makes a new version's declaration the one that the module's data is held to. */
export function acceptSchema(
  { module }: Change,
  { collections, settings, perEvent }: DataDeclaration,
): void {
  module.schema = { collections, settings, perEvent };
}
