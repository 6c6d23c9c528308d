import { slugIn } from '@foyer-club/shared/internal/rules';
import { perEdition, type Edition } from '../../core/editions/edition';
import { createMemory } from '../../core/memory';
import type { Site } from '../../core/site';
import { findBySlug } from '../../ticketing/events/slugs';
import { eventPath } from '../sharing/summarise-event';

const keptIn = perEdition(() =>
  createMemory<{ id: string } | undefined>({
    mostBytes: 2 ** 17,
    bytesOf: (event) => event?.id.length,
  }),
);

/**
 * The address whose page answers `url`. A short one gets its event's own page, since a redirect
 * would cost a phone one more round trip. The shell then corrects the address bar.
 */
export async function followShortAddress(site: Site, edition: Edition, url: URL): Promise<URL> {
  const slug = slugIn(url.pathname);
  const event =
    slug && (await keptIn(edition).recall(slug, () => findBySlug(site.db.read, slug, site.now())));
  return event ? new URL(eventPath(event) + url.search, url) : url;
}
