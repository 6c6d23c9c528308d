import { startSite, type Site } from '../../e2e/support/site';
import { startMailSink } from '../support/mail-sink';
import { withData } from '../support/open-data';
import { createClient, type Send } from './client';
import { fillSite } from './fill-site';
import { shapeAt, type Shape } from './sample-shape';

export interface SampleSite {
  site: Site;
  shape: Shape;
  adminId: string;
  /** Calls as the admin. */
  send: Send;
}

export type Pair = Record<'small' | 'large', SampleSite>;

/** Gives `work` a filled site and one ten times its size, each with a server of its own. */
export async function withPair<Result>(
  work: (pair: Pair) => Promise<Result>,
  databaseUrls?: Record<keyof Pair, string>,
): Promise<Result> {
  const mail = await startMailSink();
  const started: Site[] = [];
  async function start(size: keyof Pair, shape: Shape): Promise<SampleSite> {
    const site = await startSite({
      SMTP_URL: mail.url,
      ...(databaseUrls && { DATABASE_URL: databaseUrls[size] }),
    });
    started.push(site);
    await withData(site, (data) => fillSite(data, shape));
    const { accessToken, userData } = await site.call(undefined, 'POST /auth/logIn', site.admin);
    return { site, shape, adminId: userData.id, send: createClient(site.env.PORT, accessToken) };
  }

  try {
    const small = await start('small', shapeAt(1));
    return await work({ small, large: await start('large', shapeAt(10)) });
  } finally {
    await Promise.all(started.map((site) => site.close()));
    await mail.close();
  }
}
