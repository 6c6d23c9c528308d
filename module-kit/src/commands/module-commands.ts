import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { createModule } from './create-module.js';
import { developModule, type DevelopOptions } from './develop-module.js';
import { listCrashes } from './list-crashes.js';
import { listModules } from './list-modules.js';
import type { PublishOptions } from './publish-module.js';
import { callRegistry, readModules } from './registry-client.js';
import { readConnection, type Connection } from './read-connection.js';

const SETTINGS_HELP = `
Settings, from the environment or a .env file:
  FOYER_URL    the site's address (default: http://localhost:3000)
  FOYER_TOKEN  a publishing token, from the site's Modules page or "foyer token create MODULE"`;

const wholeNumberUpTo = (max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
};

async function movePointer(
  move: (connection: Connection) => Promise<{ message: string }>,
): Promise<void> {
  const connection = readConnection();
  await readModules(connection);
  console.log((await move(connection)).message);
}

/** The `module` commands. They load nothing heavy until one runs, and never Rspack by themselves. */
export function addModuleCommands(program: Command): void {
  // Or the program's own --version would swallow that of `module publish`.
  program.enablePositionalOptions();
  const module = program
    .command('module')
    .description('create, develop, publish and roll back modules')
    .addHelpText('afterAll', SETTINGS_HELP);

  module
    .command('create')
    .description('scaffold a working module, with a test')
    .argument('<name>', 'lower-case letters, digits and dashes; its page is /NAME')
    .argument('[dir]', 'a new or empty folder (default: NAME, or teams/NAME in a Foyer checkout)')
    .action(createModule);

  module
    .command('dev')
    .description('serve the site on localhost, with this module swapped in and hot-reloaded')
    .argument('[dir]', "the module's folder", '.')
    .option('--port <port>', 'where to listen', wholeNumberUpTo(65_535))
    .option('--sample', 'on a throw-away site with sample people, whatever FOYER_URL says')
    .action((dir: string, options: DevelopOptions) => developModule(resolve(dir), options));

  module
    .command('publish')
    .description('build a module, upload it and release it')
    .argument('<dir>', "the module's folder, or a built one (dist/VERSION) to upload as it is")
    .option('--version <version>', "the version (default: the package's, with a content hash)")
    .addOption(new Option('--preview', 'release nothing, and print a link').conflicts('canary'))
    .option('--canary <percent>', 'serve it to this share of visitors only', wholeNumberUpTo(100))
    .action(async (dir: string, options: PublishOptions) => {
      const { publishModule } = await import('./publish-module.js');
      await publishModule(resolve(dir), options);
    });

  module
    .command('release')
    .description('make a published version the live one')
    .argument('<name>', "the module's name")
    .argument('<version>', 'a published version, or "builtin" to follow the installed release')
    .action((name: string, version: string) =>
      movePointer((site) =>
        callRegistry(site, 'POST /platform/modules/{name}/release', {
          path: { name },
          body: { version },
        }),
      ),
    );

  module
    .command('rollback')
    .description('go back to the version that was live before')
    .argument('<name>', "the module's name")
    .action((name: string) =>
      movePointer((site) =>
        callRegistry(site, 'POST /platform/modules/{name}/rollback', { path: { name }, body: {} }),
      ),
    );

  module
    .command('list')
    .description('show each module and its live version')
    .option('--json', 'print everything, with versions and history, as JSON')
    .action(listModules);

  module
    .command('crashes')
    .description("show what has broken in visitors' browsers")
    .argument('<name>', "the module's name")
    .option('--json', 'print them as JSON')
    .action(listCrashes);
}
