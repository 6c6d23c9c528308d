import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { firstValue } from './tidy-cell';
import type { Row } from './sheet';

export function readAddress(cell = ''): string | undefined {
  if (!cell.includes('@')) return undefined;
  const inner = /^=HYPERLINK\("([^"]*)"/i.exec(cell) ?? /^[^<@]*<([^<>]*)>$/.exec(cell);
  const address = normaliseEmail(inner?.[1] ?? firstValue(cell))
    .replace(/^mailto:([^?]*).*/, '$1')
    .replace(/^'|[',;]$/g, '')
    .trim();
  return isEmail(address) ? address : undefined;
}

/** The address that a cell shows, or else links to. Excel keeps the old link when one is retyped. */
export function addressAt({ cells, links }: Row, index: number): string | undefined {
  const shown = cells[index];
  return readAddress(shown?.includes('@') ? shown : links?.[index]);
}
