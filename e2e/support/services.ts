import { randomBytes } from 'node:crypto';
import { createTestDatabase } from '@foyer-club/server/testing';

function needed(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run these tests with \`npm run test:scale\`.`);
  return value;
}

/** The settings for a bucket that no site has used. The first to open it creates it. */
export const newBucket = () => ({
  S3_ENDPOINT: needed('TEST_S3_ENDPOINT'),
  S3_BUCKET: `foyer-test-${randomBytes(8).toString('hex')}`,
  S3_REGION: process.env.TEST_S3_REGION ?? 'us-east-1',
  S3_ACCESS_KEY_ID: needed('TEST_S3_ACCESS_KEY_ID'),
  S3_SECRET_ACCESS_KEY: needed('TEST_S3_SECRET_ACCESS_KEY'),
});

/** The settings for an empty database and bucket. `close` drops the database. */
export async function createServices() {
  needed('TEST_DATABASE_URL');
  const bucket = newBucket();
  const database = await createTestDatabase();
  return { env: { DATABASE_URL: database.url!, ...bucket }, close: database.drop };
}
