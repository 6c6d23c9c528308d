// What the journeys and the benchmark may take from the server, to set their scenes.
export { signAccessToken } from '../src/accounts/auth/access-tokens';
export { searchTextOf } from '../src/accounts/users/search-text';
export { readSettings } from '../src/core/config/read-settings';
export { newId } from '../src/core/database/new-id';
export type { Tables } from '../src/core/database/tables';
export { DAY, HOUR, MINUTE } from '../src/core/durations';
export { openSite, type Site } from '../src/core/site';
export { seedDemo } from '../src/operations/demo/seed-demo';
export { register } from '../src/ticketing/tickets/register';
export { archiveOf, entriesOf } from './sample-archives';
export { workbook } from './sample-workbook';
