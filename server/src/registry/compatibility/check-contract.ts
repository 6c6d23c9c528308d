import { CONTRACT, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Host } from './host';

// `shared` passes these on. A second copy would not see the shell's router or store.
const BEHIND_SHARED = ['react-router', 'react-redux', 'react-toastify'];

export const unknownContract = (contract: unknown): string =>
  `It is built for contract ${JSON.stringify(contract)}, and this site provides contract ${CONTRACT}.`;

export const ownCopy = (name: string): string =>
  `It holds its own copy of ${name === 'react' ? 'React' : name}, which the shell provides.`;

/** Whether the live shell has all that a version imports, and the version nothing that the shell has. */
export function checkContract(
  { contract, imports, bundled }: ModuleManifest,
  { provides }: Host,
): string[] {
  if (contract !== CONTRACT) return [unknownContract(contract)];
  const provided = new Map(Object.entries(provides));

  const missing = Object.entries(imports).flatMap(([from, names]) => {
    const exported = provided.get(from);
    if (!exported) return [`It imports ${from}, which the live shell does not provide.`];
    const lacking = names.filter((name) => !exported.includes(name)).join(', ');
    return lacking ? [`It imports ${lacking} from ${from}, which the live shell lacks.`] : [];
  });
  const copies = bundled.filter((name) => provided.has(name) || BEHIND_SHARED.includes(name));
  return [...missing, ...copies.map(ownCopy)];
}
