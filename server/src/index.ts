export { buildApp } from './app';
export { addSiteCommands } from './operations/commands/site-commands';
export { readSettings } from './core/config/read-settings';
export { openSite } from './core/site';
