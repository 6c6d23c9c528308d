import { hash } from 'node:crypto';
import type { BootData, RegistryModule } from '@foyer-club/shared/internal/rules';
import { onceEach } from '../../core/once-each';

/** The parts of a query that the server's page depends on. The browser alone reads the rest. */
const READ_BY_SERVER = ['id', 'filter', 'page'];

/**
 * All that a page may know of who asks for it. Pages are made from this alone and kept under its
 * `keyOf`, so whatever is added here tells pages apart.
 */
export interface PageRequest {
  /** The path, with the part of the query that the server reads. */
  address: string;
  modules: RegistryModule[];
  language?: BootData['language'];
  safe?: true;
  previewOffer?: BootData['previewOffer'];
}

export function addressOf({ pathname, searchParams }: URL): string {
  const read = READ_BY_SERVER.flatMap((name) => {
    const value = searchParams.get(name);
    return value === null ? [] : [`${name}=${encodeURIComponent(value)}`];
  });
  return read.length > 0 ? `${pathname}?${read.join('&')}` : pathname;
}

const digestOf = onceEach((modules: RegistryModule[]) => {
  // Within one edition, these three decide the rest of a module's entry.
  const versions = modules.map(({ entry, hasFallback, preview }) => [entry, hasFallback, preview]);
  return hash('sha256', JSON.stringify(versions), 'base64url');
});

export const keyOf = (asked: PageRequest): string =>
  JSON.stringify({ ...asked, modules: digestOf(asked.modules) });
