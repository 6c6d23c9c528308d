import { createApi } from './api';
import type { Site } from './site';

/** What a test may use of a site that other tests use before and after it. */
export type SharedSite = ReturnType<typeof createApi> &
  Pick<Site, 'url' | 'admin' | 'output' | 'waitForMail'>;

/** Lends a site with a new admin, and then deletes its events and posts, which every visitor sees. */
export async function lendSite(site: Site, use: (lent: SharedSite) => Promise<void>) {
  const { url, output, waitForMail } = site;
  // Signed in anew, since the site may outlive an access token.
  const keeper = createApi(url, site.admin);
  const admin = await keeper.addAccount('admin');

  await use({ url, admin, output, waitForMail, ...createApi(url, admin) });

  const call = (line: string) => keeper.call(site.admin, line);
  async function deleteAll(path: string, listSome: () => Promise<{ id: string }[]>) {
    for (let some = await listSome(); some.length > 0; some = await listSome())
      for (const { id } of some) await call(`DELETE ${path}/${id}`);
  }
  await deleteAll('/events/delete', async () => (await call('GET /events/all/1/10')).data);
  await deleteAll('/blogs/blog', async () => (await call('GET /blogs/all/1/10')).data.blogs);
}
