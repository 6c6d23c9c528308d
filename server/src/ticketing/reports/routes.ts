import { readClub } from '../../core/club/read-club';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { insights } from './insights-reply';
import { registrationsByDay } from './registrations-by-day';
import { arrivalsByCollege, turnoutByEvent } from './turnout';

export function addInsightRoutes(api: App, site: Site): void {
  api.get(
    '/insights',
    {
      config: { access: 'report:read' },
      schema: {
        operationId: 'getInsights',
        summary: 'Registrations by day, turnout per event and attendance by college',
        response: { 200: insights },
      },
    },
    async () => {
      const { timeZone } = await readClub(site);
      return {
        registrations: await registrationsByDay(site.db.read, site.now(), timeZone),
        turnout: await turnoutByEvent(site.db.read, site.now()),
        colleges: await arrivalsByCollege(site.db.read),
      };
    },
  );
}
