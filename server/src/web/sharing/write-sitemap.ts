import { fullPathOf } from '@foyer-club/shared/internal/rules';
import { html, type Html } from '../../core/html';
import { readRegistry } from '../../registry/serving/read-registry';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { isListed } from '../../core/policies/published-events';
import { eventPath } from './summarise-event';
import { postPath } from './summarise-post';

// Of each kind, to stay inside the format's 50,000 addresses.
const MOST = 20_000;

/** Every public page: the modules' own, each listed event's and each published post's. */
export async function writeSitemap(site: Site): Promise<string> {
  const { read } = site.db;
  const [modules, events, posts] = await Promise.all([
    readRegistry(site),
    read
      .selectFrom('events')
      .select(['id', 'updatedAt'])
      .where('deletedAt', 'is', null)
      .where(isListed(site.now()))
      .orderBy('startsAt', 'desc')
      .limit(MOST)
      .execute(),
    read
      .selectFrom('blogs')
      .select(['id', 'updatedAt', 'publishedAt'])
      .where('published', '=', 1)
      .orderBy('publishedAt', 'desc')
      .limit(MOST)
      .execute(),
  ]);
  const pages = modules
    .flatMap(({ routes }) => routes)
    .filter(
      ({ access, title, path }) => access === 'anyone' && (title !== undefined || path === '/'),
    )
    .map(fullPathOf)
    .filter((path) => !/[:*]/.test(path));

  function entry(path: string, updatedAt?: number): Html {
    const changed = updatedAt ? html`<lastmod>${toIso(updatedAt)}</lastmod>` : '';
    return html`<url><loc>${site.settings.PUBLIC_URL + path}</loc>${changed}</url>`;
  }
  const entries = [
    ...[...new Set(pages)].map((path) => entry(path)),
    ...events.map((event) => entry(eventPath(event), event.updatedAt)),
    ...posts.map((post) => entry(postPath(post), Math.max(post.updatedAt, post.publishedAt ?? 0))),
  ];
  const urlset = html`<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
    >${entries}</urlset
  >`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${urlset.markup}`;
}
