import { openSite, readSettings, type Site } from '@foyer-club/server/testing';

/** Opens a running site's data as a `foyer` command would, to fill it faster than HTTP can. */
export async function withData<Result>(
  { env }: { env: Record<string, string> },
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const site = await openSite(readSettings(env));
  try {
    return await work(site);
  } finally {
    await site.db.close();
  }
}
