import { CONTRACT, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { problem } from '../compatibility/problems';
import { refuse } from '../refusals';
import { BUILTIN, manifestSchema } from '../versions/manifest-schema';
import { wordIssue } from '../versions/word-issues';
import type { Archive } from './read-archive';

export const MANIFEST_FILE = 'manifest.json';
/** The rest of a manifest is the declaration, which a team knows by the file that it wrote. */
const BUILT_KEYS = ['version', 'entry', 'imports', 'bundled', 'files'];

function parseJson(content: Buffer | undefined): unknown {
  if (!content) throw refuse('manifest_missing');
  if (content.length > LIMITS.jsonBodyBytes) {
    throw refuse('manifest_too_large');
  }
  try {
    return JSON.parse(String(content));
  } catch {
    throw refuse('manifest_not_json');
  }
}

/** The manifest of an upload that was sent as the module `name`. */
export function readManifest(archive: Archive, name: string): ModuleManifest {
  const json = parseJson(archive.get(MANIFEST_FILE));
  // First, since another contract's manifest may differ in any way.
  const contract = z.object({ contract: z.number() }).safeParse(json).data?.contract ?? CONTRACT;
  if (contract !== CONTRACT) {
    throw refuse('manifest_other_contract', {
      name,
      problems: [problem('contract_unknown', { contract })],
    });
  }

  const { data: manifest, error } = manifestSchema.safeParse(json, { error: wordIssue });
  if (!manifest) {
    // A misspelt key also shows as a missing one, which says less.
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    const file = BUILT_KEYS.includes(String(issue?.path[0])) ? MANIFEST_FILE : 'module.config.ts';
    throw refuse('manifest_invalid', {
      file,
      place: issue?.path.join('.'),
      detail: issue?.message,
    });
  }
  if (manifest.name !== name) {
    throw refuse('manifest_other_module', { name: manifest.name, sentAs: name });
  }
  if (manifest.version.toLowerCase() === BUILTIN) {
    throw refuse('version_reserved', { version: BUILTIN });
  }
  return manifest;
}
