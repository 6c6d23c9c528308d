import { createHash, randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import { create as createTar } from 'tar';

const ENTRY = 'entry.js';
const CODE = '// A sample site holds only the declaration of this module.\n';

/** As it stands in a message, where it tells a developer nothing. */
export const STAND_IN_VERSION = / sample-[\da-f]{8}\b/;

function manifestOf(declaration: ModuleDeclaration): ModuleManifest {
  const { routes = [], slots = [] } = declaration;
  const sha256 = createHash('sha256').update(CODE).digest('hex');
  return {
    menu: [],
    sideMenu: [],
    slots,
    ...declaration,
    version: `sample-${randomUUID().slice(0, 8)}`,
    container: 'foyer_sample',
    entry: ENTRY,
    components: Object.fromEntries([...routes, ...slots].map(({ component }) => [component, []])),
    imports: {},
    bundled: [],
    files: [{ path: ENTRY, size: CODE.length, sha256 }],
  };
}

/** An upload with the whole declaration and none of the code, which therefore needs no build. */
export async function packStandIn(declaration: ModuleDeclaration): Promise<Blob> {
  const cwd = await mkdtemp(join(tmpdir(), 'foyer-stand-in-'));
  try {
    await writeFile(join(cwd, 'manifest.json'), JSON.stringify(manifestOf(declaration)));
    await writeFile(join(cwd, ENTRY), CODE);
    const archive = await buffer(createTar({ cwd, gzip: true }, ['manifest.json', ENTRY]));
    return new Blob([archive], { type: 'application/gzip' });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
