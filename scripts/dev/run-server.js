// `foyer start` for the server build that the first argument names. Tells its parent once it serves.
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { main } from '../run.js';

// Only the server keeps this process alive, and it never outlives its parent.
process.once('disconnect', () => process.kill(process.pid));
process.channel.unref();

const { addSiteCommands } = await import(pathToFileURL(process.argv[2]).href);
const program = new Command();
addSiteCommands(program);
await main(() => program.parseAsync(['start'], { from: 'user' }));
if (process.exitCode) process.exit();
process.send('serving');
