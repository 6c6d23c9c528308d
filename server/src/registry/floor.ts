import type { Floor } from '../core/floor-type';
import { failingVersionMail } from './reports/failing-version-mail';
import { addPlatformRoutes } from './routes';
import { serveModules } from './serving/serve-modules';

/** Modules: their versions, releases and publishing tokens. */
export const registry: Floor = {
  addApi: addPlatformRoutes,
  serve: serveModules,
  mails: [failingVersionMail],
};
