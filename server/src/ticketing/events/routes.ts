import type { Floor } from '../../core/floor-type';
import type { App } from '../../core/http/app-type';
import { servePictures } from '../../core/uploads/serve-pictures';
import type { Site } from '../../core/site';
import { addBrowseRoutes } from './browse-routes';
import { COVERS } from './covers';
import { addManageRoutes } from './manage-routes';
import { serveDrawnCovers } from './serve-drawn-covers';
import { addSharingRoute } from './sharing-route';
import { addUnlockRoute } from './unlock-route';

export function addEventRoutes(api: App, site: Site, floors: readonly Floor[]): void {
  addBrowseRoutes(api, site);
  addSharingRoute(api, site);
  addUnlockRoute(api, site);
  void api.register((scope: App) => addManageRoutes(scope, site, floors));
}

export function serveCovers(app: App, site: Site): void {
  servePictures(app, site, COVERS);
  serveDrawnCovers(app, site);
}
