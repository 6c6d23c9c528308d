// An `img` or a link sends no token, so a reader who may see a file is given a signed address.
import type { PlainValue } from '@foyer-club/shared/internal/rules';
import { MINUTE } from '../../core/durations';
import { isSameToken, keyedHash } from '../../core/secrets';
import type { Site } from '../../core/site';
import { PICTURE_WIDTHS } from '../../core/uploads/album';
import { fileIn } from './attachment';
import type { RecordFileRow } from './tables';

/** A link stays the same for this long, and then works as long again. */
export const LINK_PERIOD = 15 * MINUTE;

interface Grant {
  /** The file's. */
  id: string;
  /**
   * Whether its record is open: shown under `readWhen`, in a module that is on. A link from such a
   * time stops when that does. Any other was given to somebody who sees the record regardless.
   */
  isOpen: boolean;
}

const sign = (site: Site, { id, isOpen }: Grant, until: number): string =>
  `${until}.${keyedHash(site, 'record file', id, String(isOpen), String(until))}`;

export const tokenFor = (site: Site, grant: Grant): string =>
  sign(site, grant, (Math.floor(site.now() / LINK_PERIOD) + 2) * LINK_PERIOD);

/** The milliseconds for which a token still opens a file, or 0. */
export function timeLeftOf(site: Site, token: string, { id, isOpen }: Grant): number {
  const until = Number(token.split('.')[0]);
  const isSigned = [false, isOpen].some((wasOpen) =>
    isSameToken(token, sign(site, { id, isOpen: wasOpen }, until)),
  );
  return isSigned ? Math.max(0, until - site.now()) : 0;
}

/** A `picture` or `file` field as a reply shows it. */
export function presentFile(
  site: Site,
  type: RecordFileRow['type'],
  value: PlainValue,
  isOpen: boolean,
): { url: string; smallUrl: string } | { url: string; name: string; size: number } {
  const { id, name, size } = fileIn(value);
  const url = `/api/record-files/${id}?token=${tokenFor(site, { id, isOpen })}`;
  return type === 'picture'
    ? { url, smallUrl: `${url}&w=${PICTURE_WIDTHS[0]}` }
    : { url, name, size };
}
