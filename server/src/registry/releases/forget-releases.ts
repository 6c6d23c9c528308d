import type { Change } from './change-module';

/** For a module that is being removed. The audit log keeps what was done to it. */
export async function forgetReleases({ trx, module }: Change): Promise<void> {
  await trx.deleteFrom('moduleHistory').where('name', '=', module.name).execute();
  module.enabled = false;
  module.isRemoved = true;
  module.releases = [];
  module.canary = undefined;
  module.awaited = undefined;
}
