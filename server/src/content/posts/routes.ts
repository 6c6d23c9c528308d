import type { App } from '../../core/http/app-type';
import { servePictures } from '../../core/uploads/serve-pictures';
import type { Site } from '../../core/site';
import { BLOG_PICTURES } from './blog-pictures';
import { addBrowseRoutes } from './browse-routes';
import { serveDownloads } from './serve-downloads';
import { addWriteRoutes } from './write-routes';

export function addBlogRoutes(api: App, site: Site): void {
  addBrowseRoutes(api, site);
  void api.register((scope: App) => addWriteRoutes(scope, site));
}

export function serveBlogUploads(app: App, site: Site): void {
  servePictures(app, site, BLOG_PICTURES);
  serveDownloads(app, site);
}
