import { existsSync, readFileSync } from 'node:fs';
import { isSetting } from './read-settings';

// An unquoted value that runs straight into a #, where Node would cut it short.
const CUT_SHORT = /^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=(?![ \t]*["'`])(?:[^#\r\n]*[^#\s])?#/gm;

export function loadEnvFile(path: string): void {
  if (!existsSync(path)) return;
  for (const [, name = ''] of readFileSync(path, 'utf8').matchAll(CUT_SHORT)) {
    if (!isSetting(name)) continue;
    throw new Error(
      `Bad setting: ${name} in .env holds a #, which starts a comment there. Put the value in single quotes.`,
    );
  }
  process.loadEnvFile(path);
}
