// Runs a command with FOYER_BIN set to a copy of the checkout that also speaks a pseudo-language:
// English, with every text between two invisible marks. Like any language, it is only .po files.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entriesOf, parseCatalog } from '@foyer-club/module-kit/internal';
import { main, ROOT, run } from './run.js';

const CODE = 'en-QM';
const NOT_COPIED = /^(\.git|\.env|data|data-demo|test-results)$/;

/** Placeholders and tags stay outside the marks, so that what fills them is checked too. */
const mark = (text) =>
  text
    .split(/(\s*(?:\{\w+\}|<\/?\w+\/?>)\s*)/)
    .map((piece, index) => (index % 2 || !piece ? piece : `\u200b${piece}\u00ad`))
    .join('');

function writeEntry({ msgctxt, msgid, msgid_plural }) {
  const translation = msgid_plural
    ? { msgid_plural, 'msgstr[0]': mark(msgid), 'msgstr[1]': mark(msgid_plural) }
    : { msgstr: mark(msgid) };
  return Object.entries({ msgctxt, msgid, ...translation })
    .filter(([, text]) => text)
    .map(([keyword, text]) => `${keyword} ${JSON.stringify(text)}\n`)
    .join('');
}

function addLanguage(copy) {
  // It lists each text of the new catalogs as untranslated, and so its outcome says nothing.
  spawnSync('npm', ['run', 'translate', '--', '--add', CODE], { cwd: copy, stdio: 'ignore' });
  const header = `msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n`;
  for (const folder of readdirSync(copy)) {
    if (!existsSync(join(copy, folder, 'locales'))) continue;
    const path = join(copy, folder, 'locales', `${CODE}.po`);
    writeFileSync(path, [header, ...entriesOf(parseCatalog(path)).map(writeEntry)].join('\n'));
  }
}

await main(() => {
  const copy = mkdtempSync(join(tmpdir(), 'foyer-pseudo-'));
  try {
    run(['cp', '-a', ...readdirSync(ROOT).filter((name) => !NOT_COPIED.test(name)), copy]);
    addLanguage(copy);
    run([process.execPath, 'scripts/build.js'], { cwd: copy });
    const env = { ...process.env, FOYER_BIN: join(copy, 'bin/foyer.js'), PSEUDO_LANGUAGE: CODE };
    run(process.argv.slice(2), { env });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
});
