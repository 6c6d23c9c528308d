import type { App } from '../http/app-type';
import { servePictures } from '../images/serve-pictures';
import type { Site } from '../site';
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
