// Writes the browser's API types from the server's OpenAPI description.
// With --check it writes nothing, and fails if the checked-in file is stale.
import { execSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { generateEndpoints } from '@rtk-query/codegen-openapi';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const OUTPUT = 'shared/src/api/generated-types.ts';
const HEADER =
  '// Generated from the server’s routes by scripts/generate-api-types.js. Do not edit.';

const root = new URL('../', import.meta.url);
const outputPath = fileURLToPath(new URL(OUTPUT, root));

async function describeApi(dataDir) {
  execSync('npx rspack build', {
    cwd: new URL('server', root),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const { buildApp, openSite, readSettings } = await import(new URL('server/dist/index.js', root));
  const site = await openSite(readSettings({ DATA_DIR: dataDir }));
  try {
    const app = await buildApp(site);
    const response = await app.inject('/api/openapi.json');
    await app.close();
    if (response.statusCode !== 200) throw new Error(`No API description: ${response.body}`);
    return response.body;
  } finally {
    await site.db.close();
  }
}

/** Modules write their own endpoints, so only the named schemas are kept. */
function keepNamedSchemas(source) {
  const file = ts.createSourceFile(OUTPUT, source, ts.ScriptTarget.Latest);
  return file.statements
    .filter((node) => ts.isTypeAliasDeclaration(node) && !/Api(Arg|Response)$/.test(node.name.text))
    .sort((a, b) => a.name.text.localeCompare(b.name.text, 'en'))
    .map((node) => node.getFullText(file).trim());
}

async function generateTypes() {
  const folder = await mkdtemp(join(tmpdir(), 'foyer-api-'));
  try {
    const schemaFile = join(folder, 'openapi.json');
    await writeFile(schemaFile, await describeApi(folder));
    const source = await generateEndpoints({ schemaFile, apiFile: 'unused', useUnknown: true });
    const options = { ...(await resolveConfig(outputPath)), filepath: outputPath };
    return await format([HEADER, ...keepNamedSchemas(source)].join('\n\n'), options);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const types = await generateTypes();

if (!values.check) {
  await mkdir(dirname(outputPath), { recursive: true });
  await writeFile(outputPath, types);
} else if (types !== (await readFile(outputPath, 'utf8').catch(() => ''))) {
  console.error(`${OUTPUT} is stale. Run: node scripts/generate-api-types.js`);
  process.exitCode = 1;
}
