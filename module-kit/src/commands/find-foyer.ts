import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the Foyer that is installed beside this kit, or that this kit is part of. */
export function findFoyer(): string {
  for (let dir = fileURLToPath(import.meta.url); dir !== dirname(dir); dir = dirname(dir)) {
    const found = [join(dir, 'node_modules/foyer-club'), dir].find((folder) =>
      ['bin/foyer.js', 'server/dist/index.js'].every((file) => existsSync(join(folder, file))),
    );
    if (found) return found;
  }
  throw new Error(
    'Foyer’s server is not installed here. In a module, run "npm install --save-dev ./vendor/foyer-club.tgz": "foyer module create" puts that file in every new module. In Foyer’s checkout, run "npm run build".',
  );
}
