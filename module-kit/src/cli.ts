import { resolve } from 'node:path';
import { Command } from 'commander';

const program = new Command('foyer-kit').description('Builds Foyer modules.');

program
  .command('build')
  .description('build a module into dist/VERSION')
  .argument('[dir]', "the module's folder", '.')
  .option('--as <version>', "the version (default: the package's, with a content hash)")
  .action(async (dir: string, options: { as?: string }) => {
    const { buildModule } = await import('./build/build-module.js');
    const { name, version } = await buildModule(resolve(dir), options.as);
    console.log(`Built ${name} ${version}`);
  });

program.command('build-shell', { hidden: true }).action(async () => {
  const { buildShell } = await import('./build/build-shell.js');
  await buildShell(process.cwd());
  console.log('Built the shell');
});

await program.parseAsync().catch((error: Error) => program.error(error.message));
