import { fileURLToPath } from 'node:url';

/** The checkout or installed package. This code runs from its `server/dist`, and in tests from `server/src`. */
export const INSTALL_DIR = fileURLToPath(import.meta.url).replace(/^(.*)[\\/]server[\\/].*$/, '$1');
