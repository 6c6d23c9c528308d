import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { readClub } from '../../core/club/read-club';
import { DAY, HOUR, SECOND } from '../../core/durations';
import { readLanguage } from '../../core/languages/catalogs';
import { speaking } from '../../core/languages/speaking';
import { isListed } from '../../core/policies/published-events';
import { getEventFor } from '../events/find-events';
import { viewerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { calendarText, writeCalendar } from './write-calendar';
import { feedWriter } from './write-feed';

const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
const HISTORY = 365 * DAY;

// A calendar sends no header of ours, so the address says the language.
const languageQuery = z.object({
  lang: z.string().optional().describe('A language’s code, such as `ar`. By default English.'),
});

export function addCalendarRoutes(api: App, site: Site): void {
  api.get(
    '/events/:id/calendar.ics',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getEventCalendar',
        summary: 'An event as an iCalendar file',
        params: idParams,
        querystring: languageQuery,
        response: { 200: { content: { 'text/calendar': { schema: z.string() } } } },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const language = await readLanguage(site, query.lang ?? currentLanguage().code);
      const event = await getEventFor(site, await viewerOf(site, request), params.id);
      return reply
        .type(CALENDAR_TYPE)
        .header('content-disposition', `attachment; filename="event-${event.id}.ics"`)
        .send(speaking(language, () => writeCalendar(site, [event])));
    },
  );
}

/** What a calendar subscribes to: every coming event, and those of the past year. */
export function serveCalendarFeed(app: App, site: Site): void {
  const writeFeed = feedWriter(site);
  app.get('/calendar.ics', async ({ query }, reply) => {
    const language = await readLanguage(site, languageQuery.safeParse(query).data?.lang);
    const events = await site.db.read
      .selectFrom('events')
      .selectAll()
      .where('deletedAt', 'is', null)
      .where(isListed(site.now()))
      .where('endsAt', '>', site.now() - HISTORY)
      .orderBy('startsAt')
      .orderBy('id')
      .execute();
    const name = calendarText((await speaking(language, () => readClub(site))).name).replace(
      /\s+/g,
      ' ',
    );
    return reply
      .type(CALENDAR_TYPE)
      .header('cache-control', 'no-cache')
      .send(speaking(language, () => writeFeed(events, { name, ttl: HOUR / SECOND })));
  });
}
