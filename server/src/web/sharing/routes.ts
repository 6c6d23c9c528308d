import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { speakingAsLinked } from '../pages/page-language';
import { writeFeed } from './write-feed';
import { writeSitemap } from './write-sitemap';

/** What feed readers and search engines ask for. */
export function serveIndexes(app: App, site: Site): void {
  app.get('/feed.xml', async (request, reply) =>
    reply
      .type('application/rss+xml; charset=utf-8')
      .send(await speakingAsLinked(site, request, () => writeFeed(site))),
  );

  app.get('/sitemap.xml', async (_request, reply) =>
    reply.type('application/xml; charset=utf-8').send(await writeSitemap(site)),
  );

  // The API stays open, since a crawler that draws a page reads from it.
  app.get('/robots.txt', () =>
    [
      'User-agent: *',
      'Disallow: /uploads/qrcodes/',
      `Sitemap: ${site.settings.PUBLIC_URL}/sitemap.xml`,
      '',
    ].join('\n'),
  );
}
