import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { listPublishedBlogs } from '../../content/posts/find-blogs';
import { readClub } from '../../core/club/read-club';
import { html } from '../../core/html';
import type { Site } from '../../core/site';
import { pathIn } from '../pages/page-language';
import { summariseClub } from './page-summary';
import { lastChange, postDate, postPath } from './summarise-post';

const POSTS = 20;
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

// The library wraps a title in CDATA, and guards only the first end marker in it.
const withoutEndMarkers = (text: string): string => text.replaceAll(']]>', ']]\u200b>');

/** The newest posts as RSS. */
export async function writeFeed(site: Site): Promise<string> {
  const origin = site.settings.PUBLIC_URL;
  const club = await readClub(site);
  const { data: posts } = await listPublishedBlogs(site, { page: 1, limit: POSTS });

  const { Feed } = await import('feed');
  const feed = new Feed({
    title: club.name,
    description: summariseClub(club, '/').description,
    link: origin,
    feed: origin + pathIn('/feed.xml', club),
    language: currentLanguage().code,
    generator: 'Foyer',
    updated: new Date(posts.map(lastChange).sort().at(-1) ?? site.now()),
  });
  for (const post of posts) {
    feed.addItem({
      title: withoutEndMarkers(post.title),
      link: origin + postPath(post),
      // Readers take a description for HTML.
      description: html`${post.description}`.markup,
      date: new Date(postDate(post)),
    });
  }
  return feed.rss2().replace(NOT_IN_XML, '');
}
