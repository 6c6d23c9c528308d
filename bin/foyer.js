#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { explainError } from '../module-kit/dist/commands/explain-error.js';
import { addModuleCommands } from '../module-kit/dist/commands/module-commands.js';
import { keepHeapSmall } from './keep-heap-small.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const program = new Command('foyer').description("Runs a student club's site.").version(version);

const onceServing = process.argv[2] === 'start' ? keepHeapSmall() : undefined;

// The server is slow to load, and the module commands reach it over HTTP.
if (process.argv[2] !== 'module') {
  const { addSiteCommands } = await import('../server/dist/index.js');
  addSiteCommands(program);
}
addModuleCommands(program);

await program.parseAsync().catch((error) => program.error(`foyer: ${explainError(error)}`));
onceServing?.();
