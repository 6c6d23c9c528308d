import type { App } from '../http/app-type';
import type { Site } from '../site';
export function addUserRoutes(_app: App, _site: Site): void {}
