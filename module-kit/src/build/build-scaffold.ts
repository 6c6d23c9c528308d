// The last step of the kit's own build: gathers what `module create` copies.
import { cp, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { packCopies } from '../commands/pack-copies.js';

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

await rm(pathOf('../scaffold'), { recursive: true, force: true });
await cp(pathOf('../../template'), pathOf('../scaffold/template'), { recursive: true });
await packCopies(pathOf('../scaffold/vendor'));
