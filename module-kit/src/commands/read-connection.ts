import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';

export interface Connection {
  siteUrl: string;
  token: string;
}

function readEnvFile(dir: string): NodeJS.Dict<string> {
  const path = join(dir, '.env');
  return existsSync(path) ? parseEnv(readFileSync(path, 'utf8')) : {};
}

/** The environment wins over the module's `.env`, and that over the current folder's. */
function readSetting(name: string, dir: string): string | undefined {
  const sources = [process.env, readEnvFile(dir), readEnvFile('.')];
  return sources.map((source) => source[name]?.trim()).find(Boolean);
}

export const hasSiteUrl = (dir: string): boolean => readSetting('FOYER_URL', dir) !== undefined;

export function readSiteUrl(dir = '.'): string {
  const given = readSetting('FOYER_URL', dir) ?? 'http://localhost:3000';
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given).origin;
  throw new Error(`FOYER_URL must be an address such as https://club.example.edu, not "${given}".`);
}

export function readConnection(dir = '.'): Connection {
  const token = readSetting('FOYER_TOKEN', dir);
  if (!token) {
    throw new Error(
      'FOYER_TOKEN is not set. An admin makes one on the Modules page, or with "foyer token create MODULE".',
    );
  }
  // fetch would print a value that it refuses as a header.
  if (!/^[!-~]+$/.test(token)) throw new Error('FOYER_TOKEN is not a token. Copy it again.');
  return { siteUrl: readSiteUrl(dir), token };
}
