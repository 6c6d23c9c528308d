import type { Command } from 'commander';
import { start } from '../commands/start';
import type { Demo } from './open-demo';
import { SIGN_INS } from './seed-accounts';

function describeDemo({ site, password }: Demo): string {
  return [
    'This is a demo, and everything in it is a sample. Log in as:',
    ...Object.entries(SIGN_INS).map(
      ([who, { email }]) => `  ${who.padEnd(9)}${email.padEnd(22)}${password}`,
    ),
    `For fresh samples, stop it and delete ${site.settings.DATA_DIR}.`,
  ].join('\n');
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('serve a site of samples, apart from any real one, and print its sign-ins')
    .option('--dir <folder>', "the demo's own data folder", './data-demo')
    .action(async ({ dir }: { dir: string }) => {
      const { openDemo } = await import('./open-demo');
      const demo = await openDemo(dir, process.env);
      await start(demo.site, describeDemo(demo));
    });
}
