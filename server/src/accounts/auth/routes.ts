import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { addPasswordRoutes } from './password-routes';
import { addSessionRoutes } from './session-routes';
import { addSignUpRoutes } from './sign-up-routes';

export function addAuthRoutes(api: App, site: Site): void {
  addSignUpRoutes(api, site);
  addSessionRoutes(api, site);
  addPasswordRoutes(api, site);
}
