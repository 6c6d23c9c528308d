import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const wordsOf = (text) => text.match(/\w+/g) ?? [];

/** Every word that the pages in `dir` write as code. */
function readShownWords(dir) {
  const pages = readdirSync(dir).filter((name) => name.endsWith('.md'));
  const code = pages.flatMap(
    (name) => readFileSync(join(dir, name), 'utf8').match(/```[^]*?```|`[^`]+`/g) ?? [],
  );
  return new Set(code.flatMap(wordsOf));
}

/** The public names that the docs do not show. A type passes if a name that passes needs it. */
export function findUnshown({ entries }, docsDir) {
  const all = entries.flatMap(({ exports }) => exports);
  const shown = readShownWords(docsDir);
  const passed = new Set(all.filter(({ name, isApiType }) => isApiType || shown.has(name)));
  // A set's loop also visits what is added meanwhile.
  for (const { signature } of passed) {
    const needed = wordsOf(signature);
    for (const other of all) if (!other.isValue && needed.includes(other.name)) passed.add(other);
  }
  return all.filter((exported) => !passed.has(exported)).map(({ name }) => name);
}
