import type { App } from '../http/app-type';
import { servePictures } from '../uploads/serve-pictures';
import type { Site } from '../site';
import { addLogoRoutes } from './logo-routes';
import { LOGOS } from './logos';
import { addSettingsRoutes } from './settings-routes';
import { serveTheme } from './theme';

export function addClubRoutes(api: App, site: Site): void {
  addSettingsRoutes(api, site);

  void api.register((scope: App) => addLogoRoutes(scope, site));
}

export function serveBranding(app: App, site: Site): void {
  servePictures(app, site, LOGOS);
  serveTheme(app, site);
}
