// Runs a command with TEST_DATABASE_URL set: as given, or else to a throw-away cluster.
import { runWithService } from './services/run-with-service.js';
import { startPostgres } from './services/postgres.js';

await runWithService('TEST_DATABASE_URL', startPostgres, ({ url }) => ({ TEST_DATABASE_URL: url }));
