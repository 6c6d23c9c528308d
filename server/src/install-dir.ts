import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout or installed package: two folders up from `server/src` and `server/dist` alike. */
export const INSTALL_DIR = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
