import { fullPathOf } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { findPublishedBlog } from '../../content/posts/find-blogs';
import { presentEvent } from '../../ticketing/events/event-replies';
import { findEvent, isDraft } from '../../ticketing/events/find-events';
import type { RouteMatch } from '../pages/match-route';
import type { Site } from '../../core/site';
import { summariseClub, type PageSummary } from './page-summary';
import { summariseEvent } from './summarise-event';
import { summarisePost } from './summarise-post';

/** What a module's page is about. Undefined when it is the page of an event or post that is not public. */
export async function summarisePage(
  site: Site,
  club: Club,
  url: URL,
  { route, params }: RouteMatch,
): Promise<PageSummary | undefined> {
  const origin = site.settings.PUBLIC_URL;
  const id = (params.id ?? url.searchParams.get('id') ?? '').replace(/\W/g, '-');

  switch (fullPathOf(route)) {
    // People share the registration page too, since that is where they are.
    case '/eventDetails':
    case '/events/:id': {
      if (!id) break;
      const event = await findEvent(site.db.read, id);
      if (!event || isDraft(event, site.now())) return undefined;
      return summariseEvent(presentEvent(event, site.now()), club, origin);
    }
    case '/blog/:id': {
      const post = await findPublishedBlog(site, id);
      return post && summarisePost(post, club, origin);
    }
  }
  return summariseClub(club, url.pathname, route.title);
}
