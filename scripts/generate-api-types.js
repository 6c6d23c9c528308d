// Writes the browser's API types from the server's OpenAPI description.
// With --check it writes nothing, and fails if a checked-in file is stale.
import { execSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { generateEndpoints } from '@rtk-query/codegen-openapi';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { withRouteTable } from './api-types/route-table.js';

const TYPES = 'shared/src/api/generated-types.ts';
const ROUTES = 'shared/src/api/generated-routes.ts';
const HEADER =
  '// Generated from the server’s routes by scripts/generate-api-types.js. Do not edit.';

const root = new URL('../', import.meta.url);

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
    return response.json();
  } finally {
    await site.db.close();
  }
}

/** The named schemas as TypeScript, by name. Modules write their own endpoints. */
async function generateTypes() {
  const folder = await mkdtemp(join(tmpdir(), 'foyer-api-'));
  try {
    const schemaFile = join(folder, 'openapi.json');
    await writeFile(schemaFile, JSON.stringify(withRouteTable(await describeApi(folder))));
    const source = await generateEndpoints({ schemaFile, apiFile: 'unused', useUnknown: true });
    const file = ts.createSourceFile(TYPES, source, ts.ScriptTarget.Latest);
    return Object.fromEntries(
      file.statements
        .filter(
          (node) => ts.isTypeAliasDeclaration(node) && !/Api(Arg|Response)$/.test(node.name.text),
        )
        .sort((a, b) => a.name.text.localeCompare(b.name.text, 'en'))
        .map((node) => [node.name.text, node.getFullText(file).trim()]),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const { ApiRoutes: routes, ...types } = await generateTypes();
const used = Object.keys(types).filter((name) => new RegExp(`\\b${name}[;[]`).test(routes));
const outputs = {
  [TYPES]: Object.values(types),
  [ROUTES]: [`import type { ${used.join()} } from './generated-types';`, routes],
};

for (const [name, parts] of Object.entries(outputs)) {
  const filepath = fileURLToPath(new URL(name, root));
  const options = { ...(await resolveConfig(filepath)), filepath };
  const text = await format([HEADER, ...parts].join('\n\n'), options);
  if (!values.check) await writeFile(filepath, text);
  else if (text !== (await readFile(filepath, 'utf8'))) {
    console.error(`${name} is stale. Run: node scripts/generate-api-types.js`);
    process.exitCode = 1;
  }
}
