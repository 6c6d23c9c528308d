// Runs the `foyer` command that its arguments name. When its parent lets go, or dies in any way,
// standard input closes, and this ends and takes its data along.
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [, , folder = '', foyer = ''] = process.argv;
process.argv.splice(1, 2);

process.stdin.resume().on('close', () => {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
});
await import(pathToFileURL(foyer).href);
