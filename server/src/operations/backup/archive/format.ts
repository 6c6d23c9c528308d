// docs/hosting/backup.md describes the format. A change that older releases would misread needs a new FORMAT.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { isPlainPath } from '../../../core/storage/plain-path';

export const FORMAT = 1;

/** The first entry. It tells a backup from any other archive, and names its format. */
export const LABEL = 'foyer-backup';
/** The last entry. It lists every part between the two. */
export const MANIFEST = 'manifest.json';
export const SECRET = 'secret';

/** The folders of the file store that a backup holds, under the same names. */
export const FILE_FOLDERS = ['uploads', 'modules'];

/** A part is read into memory, so this bounds a restore. The largest upload is far smaller. */
export const MOST_PART_BYTES = 128 * 2 ** 20;

export const tablePartPath = (table: string, index: number): string =>
  `tables/${table}/${String(index).padStart(6, '0')}.jsonl`;

export const tableOf = (path: string): string | undefined =>
  /^tables\/(\w+)\/\d+\.jsonl$/.exec(path)?.[1];

export const isStoredFile = (path: string): boolean =>
  isPlainPath(path) && FILE_FOLDERS.some((folder) => path.startsWith(`${folder}/`));

const part = z.object({
  path: z.string(),
  size: z.int(),
  sha256: z.string(),
  rows: z.int().optional(),
});

export const manifestSchema = z.object({
  format: z.int(),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** Each table's columns, in the order of a row's values. */
  tables: z.record(z.string(), z.array(z.string())),
  secretFingerprint: z.string().nullable(),
  parts: z.array(part),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Part = z.infer<typeof part>;

export interface Entry {
  path: string;
  content: Buffer;
}

export const linesOf = (content: Buffer): string[] => content.toString().split('\n').slice(0, -1);

export function describePart({ path, content }: Entry): Part {
  const sha256 = createHash('sha256').update(content).digest('hex');
  const rows = tableOf(path) ? linesOf(content).length : undefined;
  return { path, size: content.length, sha256, rows };
}
