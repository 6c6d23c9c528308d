import { refuseNewer } from '../../../core/database/schema-state';
import {
  describePart,
  FORMAT,
  isStoredFile,
  LABEL,
  MANIFEST,
  manifestSchema,
  SECRET,
  tableOf,
  type Entry,
  type Manifest,
  type Part,
} from './format';
import { readEntries } from './read-entries';

const SYSTEM_ERROR = /^E[A-Z]+$/;

/** The format that a backup says it has, or undefined for a file that is no backup. */
export async function formatOf(file: string): Promise<number | undefined> {
  try {
    for await (const { path, content } of readEntries(file)) {
      return (path === LABEL && Number(String(content))) || undefined;
    }
  } catch (cause) {
    const { code = '' } = cause as NodeJS.ErrnoException;
    if (SYSTEM_ERROR.test(code)) throw new Error(`${file} could not be read`, { cause });
  }
  return undefined;
}

function compare(found: Map<string, Part>, { parts, tables }: Manifest): void {
  const unlisted = new Set(found.keys());
  for (const { path, size, sha256, rows } of parts) {
    const part = found.get(path);
    if (!part || !unlisted.delete(path)) throw new Error(`${path} is missing`);
    if (part.sha256 !== sha256 || part.size !== size || part.rows !== rows) {
      throw new Error(`${path} does not match its checksum, size or row count`);
    }
    const table = tableOf(path);
    const belongs = table ? Object.hasOwn(tables, table) : path === SECRET || isStoredFile(path);
    if (!belongs) throw new Error(`${path} does not belong in a backup`);
  }
  for (const path of unlisted) throw new Error(`${path} is not in its manifest`);
}

function parseManifest(content: Buffer | undefined): Manifest {
  if (!content) throw new Error(`${MANIFEST} is missing`);
  const { data } = manifestSchema.safeParse(JSON.parse(String(content)));
  if (!data) throw new Error(`${MANIFEST} is not a backup’s manifest`);
  return data;
}

/** Gives each part, and last the manifest if they all agree with it. */
async function* checkedEntries(file: string): AsyncIterable<Entry | Manifest> {
  const found = new Map<string, Part>();
  let manifestText: Buffer | undefined;
  try {
    for await (const entry of readEntries(file)) {
      const { path, content } = entry;
      if (manifestText || found.has(path)) throw new Error(`${path} is one part too many`);
      if (path === MANIFEST) manifestText = content;
      else if (path !== LABEL) {
        found.set(path, describePart(entry));
        yield entry;
      }
    }
    const manifest = parseManifest(manifestText);
    compare(found, manifest);
    yield manifest;
  } catch (cause) {
    throw new Error(`${file} is damaged`, { cause });
  }
}

/**
 * Reads a whole backup, and fails unless it is sound and of this release or an earlier one.
 * `onPart` hears of each part before that is known.
 */
export async function readBackup(
  file: string,
  onPart: (part: Entry) => void | Promise<void>,
): Promise<Manifest> {
  const format = await formatOf(file);
  if (!format) throw new Error(`${file} is not a Foyer backup, or its beginning is damaged.`);
  if (format > FORMAT) {
    throw new Error(
      `${file} is from a newer release of Foyer (it has format ${format}). Install that release or a later one. Nothing was changed.`,
    );
  }

  let manifest!: Manifest;
  for await (const entry of checkedEntries(file)) {
    if ('content' in entry) await onPart(entry);
    else manifest = entry;
  }
  refuseNewer(file, manifest.migrations);
  return manifest;
}
