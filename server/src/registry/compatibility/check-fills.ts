import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Reason } from '../../core/refusals/wording';
import { servedVersionsOf, type ModuleState } from '../releases/module-states';
import { problem } from './problems';

/**
 * Fills for a slot that its module does not offer. One whose module is absent or off waits for it.
 * Only a publish asks, so that a team which withdraws a slot never blocks another's rollback.
 */
export function findUnofferedSlots(candidate: ModuleManifest, modules: ModuleState[]): Reason[] {
  const served = modules.filter(({ name }) => name !== candidate.name).flatMap(servedVersionsOf);
  return candidate.slots.flatMap(({ slot }) => {
    const [name = '', offer] = slot.split(':');
    const versions = [candidate, ...served].filter((manifest) => manifest.name === name);
    if (offer === undefined || versions.length === 0) return [];
    const offers = [...new Set(versions.flatMap((manifest) => manifest.offers ?? []))];
    return offers.includes(offer) ? [] : [problem('slot_not_offered', { slot, name, offers })];
  });
}
