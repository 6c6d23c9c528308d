import { importFromKit } from './installed-kit.js';
import { hasSiteUrl, readSiteUrl } from './read-connection.js';

export interface DevelopOptions {
  port?: number;
  sample?: boolean;
}

export async function developModule(dir: string, { port, sample }: DevelopOptions): Promise<void> {
  const siteUrl = sample ? undefined : readSiteUrl(dir);
  const { runDev, runSampleDev } = await importFromKit(dir, './dev');
  if (siteUrl) return runDev({ dir, port, siteUrl, orSample: !hasSiteUrl(dir) });
  if (!runSampleDev)
    throw new Error(`The kit in ${dir} is too old for --sample. Give it a new module’s vendor/.`);
  return runSampleDev({ dir, port });
}
