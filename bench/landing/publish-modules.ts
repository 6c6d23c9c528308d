import { chunkNameOf, sha256 } from '@foyer-club/module-kit/internal';
import { archiveOf, entriesOf } from '@foyer-club/server/testing';
import { ROLES } from '@foyer-club/shared/rules';
import { createApi, type SignIn } from '../../e2e/support/api';

/** As a build leaves it: a public page in the menu, a guarded page, and a hash in every name. */
function sampleArchive(name: string): Buffer {
  const hash = (of: string, length: number): string => sha256(name + of).slice(0, length);
  const [list, item] = ['list', 'item'].map((page) => `./src/${name}-${page}-page.tsx`);
  const filesOf = (component: string): string[] =>
    ['css', 'js'].map((type) => `${chunkNameOf(component)}.${hash(component + type, 8)}.${type}`);
  const title = `Sample ${hash('title', 6)}`;

  return archiveOf(
    entriesOf({
      name,
      version: `1.0.0-${hash('version', 10)}`,
      files: Object.fromEntries(
        [list, item].flatMap(filesOf).map((file) => [file, '/* Sample */']),
      ),
      manifest: {
        container: `foyer_${name.replaceAll('-', '_')}_${hash('container', 10)}`,
        routes: [
          { path: `/${name}`, component: list, access: 'anyone', title },
          { path: `/${name}/:id`, component: item, access: ROLES },
        ],
        menu: [{ label: title, path: `/${name}`, icon: 'puzzle', access: 'anyone' }],
        components: { [list]: filesOf(list), [item]: filesOf(item) },
      },
    }),
  );
}

/** Releases `count` sample modules as their teams would, each with a token of its own. */
export async function publishModules(url: string, admin: SignIn, count: number): Promise<void> {
  const { call } = createApi(url, admin);
  const countLive = async (): Promise<number> =>
    (await call(undefined, 'GET /platform/registry')).modules.length;
  const before = await countLive();

  for (let number = 1; number <= count; number++) {
    const name = `sample-${number}`;
    const { token } = await call(admin, 'POST /platform/tokens', { module: name });
    const response = await fetch(`${url}/api/platform/modules/${name}/versions?as=release`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/gzip' },
      body: new Uint8Array(sampleArchive(name)),
    });
    if (!response.ok) throw new Error(`${name} was refused: ${await response.text()}`);
  }
  if ((await countLive()) !== before + count) throw new Error('Not every module is live.');
}
