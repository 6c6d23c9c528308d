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

/** Gives `work` a filled site with a server of its own. */
export async function withSite<Result>(
  shape: Shape,
  work: (sample: SampleSite) => Promise<Result>,
  databaseUrl?: string,
): Promise<Result> {
  const mail = await startMailSink();
  let site: Site | undefined;
  try {
    site = await startSite({
      SMTP_URL: mail.url,
      ...(databaseUrl && { DATABASE_URL: databaseUrl }),
    });
    await withData(site, (data) => fillSite(data, shape));
    const { accessToken, userData } = await site.call(undefined, 'POST /auth/logIn', site.admin);
    const send = createClient(site.env.PORT, accessToken);
    return await work({ site, shape, adminId: userData.id, send });
  } finally {
    await site?.close();
    await mail.close();
  }
}

/** Gives `work` a filled site and one ten times its size. */
export function withPair<Result>(
  work: (pair: Pair) => Promise<Result>,
  databaseUrls?: Record<keyof Pair, string>,
): Promise<Result> {
  const withLarge = (small: SampleSite): Promise<Result> =>
    withSite(shapeAt(10), (large) => work({ small, large }), databaseUrls?.large);
  return withSite(shapeAt(1), withLarge, databaseUrls?.small);
}
