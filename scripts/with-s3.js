// Runs a command with the TEST_S3_* variables set: as given, or else to a throw-away SeaweedFS.
import { runWithService } from './services/run-with-service.js';
import { startSeaweed } from './services/seaweed.js';

await runWithService('TEST_S3_ENDPOINT', startSeaweed, ({ env }) =>
  Object.fromEntries(Object.entries(env).map(([name, value]) => [`TEST_${name}`, value])),
);
