import type { App } from '../http/app-type';
import type { Site } from '../site';
import { addAccountRoutes } from './account-routes';
import { addUserAdminRoutes } from './admin-routes';

export function addUserRoutes(api: App, site: Site): void {
  addUserAdminRoutes(api, site);
  addAccountRoutes(api, site);
}
