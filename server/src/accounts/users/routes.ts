import type { App } from '../../core/http/app-type';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { addAccountRoutes } from './account-routes';
import { addUserAdminRoutes } from './admin-routes';
import { addConsequencesRoute } from './consequences-route';

export function addUserRoutes(api: App, site: Site, personalData: readonly PersonalData[]): void {
  addUserAdminRoutes(api, site);
  addAccountRoutes(api, site, personalData);
  addConsequencesRoute(api, site, personalData);
}
