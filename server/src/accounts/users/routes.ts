import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { addAccountRoutes } from './account-routes';
import { addUserAdminRoutes } from './admin-routes';

export function addUserRoutes(api: App, site: Site): void {
  addUserAdminRoutes(api, site);
  addAccountRoutes(api, site);
}
