export { buildApp } from './app';
export { addSiteCommands } from './commands/site-commands';
export { readSettings } from './settings/read-settings';
export { openSite } from './site';
