import { existsSync, statSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findFoyer } from './find-foyer.js';
import { packCopies, packFoyer } from './pack-copies.js';

const TEMPLATE = fileURLToPath(new URL('../scaffold/template', import.meta.url));
const PACKED_COPIES = fileURLToPath(new URL('../scaffold/vendor', import.meta.url));

const isCheckout = (dir: string): boolean =>
  ['nx.json', 'bin/foyer.js'].every((file) => existsSync(join(dir, file)));

async function checkTarget(name: string, dir: string): Promise<void> {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > 50) {
    throw new Error(
      `"${name}" cannot name a module. Start with a letter, and use up to 50 lower-case letters, digits and dashes, as in "quiz-night".`,
    );
  }
  if (isCheckout(dirname(dir)) && basename(dir).startsWith('mf-')) {
    throw new Error(`${dir} would become one of Foyer's built-in modules. Use teams/${name}.`);
  }
  if (!existsSync(dir)) return;
  // A repository that was just made or cloned counts as empty.
  if (!statSync(dir).isDirectory() || (await readdir(dir)).some((entry) => entry !== '.git')) {
    throw new Error(`${dir} is not an empty folder. Nothing was written.`);
  }
}

/** The template is a working module named `sample-module`, in each of its spellings. */
function rename(text: string, name: string): string {
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const spellings: Record<string, string> = {
    'sample-module': name,
    'Sample Module': words.join(' '),
    sampleModule: name.charAt(0) + words.join('').slice(1),
  };
  return text.replace(
    /sample-module|Sample Module|sampleModule/g,
    (found) => spellings[found] ?? found,
  );
}

/** A name such as `ideas` gives a title that the catalog has already, and it cannot hold one twice. */
function withoutRepeatedTitle(catalog: string, name: string): string {
  if (!catalog.includes(rename('msgid "Sample Module"\n', name))) return catalog;
  return catalog.replace(/^#: .*\nmsgid "Sample Module"\n.*\n\n/m, '');
}

async function copyTemplate(dir: string, name: string): Promise<void> {
  for (const path of await readdir(TEMPLATE, { recursive: true })) {
    if (statSync(join(TEMPLATE, path)).isDirectory()) continue;
    // npm leaves some dot files out of a package, so the template spells the dot as `_`.
    const target = join(dir, path.replace(/^_/, '.'));
    await mkdir(dirname(target), { recursive: true });
    const text = await readFile(join(TEMPLATE, path), 'utf8');
    const kept = path.endsWith('.po') ? withoutRepeatedTitle(text, name) : text;
    await writeFile(target, rename(kept, name));
  }
}

export async function createModule(name: string, givenFolder?: string): Promise<void> {
  const folder = givenFolder ?? (isCheckout('.') ? join('teams', name) : name);
  const dir = resolve(folder);
  await checkTarget(name, dir);
  const foyer = findFoyer();

  // A packed kit cannot hold a copy of itself, so it packs the installed one again.
  const vendor = join(dir, 'vendor');
  if (existsSync(PACKED_COPIES)) await cp(PACKED_COPIES, vendor, { recursive: true });
  else await packCopies(vendor);
  await packFoyer(foyer, vendor);
  await copyTemplate(dir, name);

  console.log(`Created ${name} in ${dir}. Next:

  cd ${/\s/.test(folder) ? `"${folder}"` : folder}
  npm install
  npm run dev            # a sample site, with your module hot-reloaded
  cp .env.example .env   # then fill in the real site's address and your token
  npm run publish        # live at /${name}`);
}
