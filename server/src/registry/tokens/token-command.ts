import type { Command } from 'commander';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { createToken, tokenForm } from './create-token';

type WithSite = (work: (site: Site) => Promise<void>) => Promise<void>;

export function addTokenCommand(program: Command, withSite: WithSite): void {
  program
    .command('token')
    .description('make publishing tokens for module teams')
    .command('create')
    .description('print a token that publishes one module; trust its holder as you would an admin')
    .argument('<module>', "the module's name, which need not exist yet")
    .option('--label <label>', 'who or what uses it, for the history')
    .action(async (module: string, { label }: { label?: string }) => {
      const { data: form, error } = tokenForm.safeParse({ module, label });
      if (!form) throw new Error(error.issues[0]?.message);
      await withSite(async (site) => {
        const { token } = await createToken(site, form, COMMAND_LINE);
        site.print(token);
      });
    });
}
