import { CONTRACT, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Reason } from '../../core/refusals/wording';
import type { Host } from './host';
import { problem } from './problems';

// `shared` passes these on. A second copy would not see the shell's router or store.
const BEHIND_SHARED = ['react-router', 'react-redux', 'react-toastify'];

/** Whether the live shell has all that a version imports, and the version nothing that the shell has. */
export function checkContract(
  { contract, imports, bundled }: ModuleManifest,
  { provides }: Host,
): Reason[] {
  if (contract !== CONTRACT) return [problem('contract_unknown', { contract })];
  const provided = new Map(Object.entries(provides));

  const missing = Object.entries(imports).flatMap(([from, names]) => {
    const exported = provided.get(from);
    if (!exported) return [problem('package_not_provided', { from })];
    const lacking = names.filter((name) => !exported.includes(name));
    return lacking.length > 0 ? [problem('names_not_provided', { names: lacking, from })] : [];
  });
  const copies = bundled.filter((name) => provided.has(name) || BEHIND_SHARED.includes(name));
  return [...missing, ...copies.map((name) => problem('own_copy', { name }))];
}
