import { CONTRACT, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { Refusal } from '../../core/refusal';
import { unknownContract } from '../compatibility/check-contract';
import { BUILTIN, manifestSchema } from '../versions/manifest-schema';
import type { Archive } from './read-archive';

export const MANIFEST_FILE = 'manifest.json';

function parseJson(content: Buffer | undefined): unknown {
  if (!content) throw new Refusal(400, `The upload has no ${MANIFEST_FILE} at its root.`);
  if (content.length > LIMITS.jsonBodyBytes) {
    throw new Refusal(413, `${MANIFEST_FILE} is larger than 1 MB.`);
  }
  try {
    return JSON.parse(String(content));
  } catch {
    throw new Refusal(400, `${MANIFEST_FILE} is not valid JSON.`);
  }
}

/** The manifest of an upload that was sent as the module `name`. */
export function readManifest(archive: Archive, name: string): ModuleManifest {
  const json = parseJson(archive.get(MANIFEST_FILE));
  // First, since another contract's manifest may differ in any way.
  const contract = z.object({ contract: z.number() }).safeParse(json).data?.contract ?? CONTRACT;
  if (contract !== CONTRACT) {
    throw new Refusal(400, `${name} was refused. ${unknownContract(contract)}`);
  }

  const { data: manifest, error } = manifestSchema.safeParse(json);
  if (!manifest) {
    const [issue] = error.issues;
    const place = issue?.path.join('.') || 'its top';
    throw new Refusal(400, `${MANIFEST_FILE} is wrong at ${place}. ${issue?.message}`);
  }
  if (manifest.name !== name) {
    throw new Refusal(400, `The upload is the module ${manifest.name}, but was sent as ${name}.`);
  }
  if (manifest.version.toLowerCase() === BUILTIN) {
    throw new Refusal(400, `The version “${BUILTIN}” is reserved for the installed release.`);
  }
  return manifest;
}
