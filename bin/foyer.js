#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addSiteCommands } from '../server/dist/index.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const program = new Command('foyer').description("Runs a student club's site.").version(version);
addSiteCommands(program);

/** An error and its causes, on one line. */
function explain(error) {
  const reason = error.message || error.code || String(error);
  return (error.cause ? `${reason}: ${explain(error.cause)}` : reason).replace(/\s*\n\s*/g, ' ');
}

await program.parseAsync().catch((error) => program.error(`foyer: ${explain(error)}`));
