import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import type { TranslateOptions } from './catalogs/update-catalogs.js';
import { explainError } from './commands/explain-error.js';
import { addModuleCommands } from './commands/module-commands.js';

const program = new Command('foyer-kit').description('Builds and publishes Foyer modules.');
addModuleCommands(program);

program
  .command('build')
  .description('build a module into dist/VERSION')
  .argument('[dir]', "the module's folder", '.')
  .option('--as <version>', "the version (default: the package's, with a content hash)")
  .addOption(new Option('--drawn', 'for a built-in module that the server draws').hideHelp())
  .action(async (dir: string, options: { as?: string; drawn?: boolean }) => {
    const { buildModule } = await import('./build/build-module.js');
    const { name, version } = await buildModule(resolve(dir), options.as, undefined, options);
    console.log(`Built ${name} ${version}`);
  });

program
  .command('translate')
  .description('put the texts of the source into locales/*.po, and list what is left to translate')
  .argument('[dirs...]', "each package's folder", ['.'])
  .option('--add <language>', 'start a catalog for a language, such as fr')
  .option('--check', 'change nothing, and fail if a translation is missing or broken')
  .action(async (dirs: string[], options: TranslateOptions) => {
    const { updateCatalogs } = await import('./catalogs/update-catalogs.js');
    const faults = (
      await Promise.all(dirs.map((dir) => updateCatalogs(resolve(dir), options)))
    ).flat();
    if (options.check && faults.length > 0) throw new Error(faults.join('\n'));
    console.log(faults.join('\n') || 'Every text is translated.');
  });

program.command('build-shell', { hidden: true }).action(async () => {
  const { buildShell } = await import('./build/build-shell.js');
  await buildShell(process.cwd());
  console.log('Built the shell');
});

await program.parseAsync().catch((error: Error) =>
  // A build's errors come whole, with their drawings of the source.
  program.error(program.args[0] === 'module' ? `foyer-kit: ${explainError(error)}` : error.message),
);
