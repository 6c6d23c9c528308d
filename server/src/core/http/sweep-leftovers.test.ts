import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { useTestSite } from '../../../test/test-site';
import { HOUR } from '../durations';
import { sweepLeftovers } from './sweep-leftovers';

const t = useTestSite();

test('half-written files go once nothing can be writing them, and whole ones stay', async () => {
  const [whole, ...leftovers] = [
    'uploads/blogFiles/a',
    `uploads/blogFiles/b.${randomUUID()}.partial`,
    `uploads/blogFiles/d.${randomUUID()}.foyer-partial`,
    `secret.${randomUUID()}.foyer-partial`,
    `modules/quiz/c.${randomUUID()}.partial`,
    `mail/e.eml.${randomUUID()}.foyer-partial`,
    `${randomUUID()}.upload`,
  ].map((name) => join(t.site.settings.DATA_DIR, name));
  const paths = [whole, ...leftovers];
  for (const path of paths) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, 'Sample');
  }

  t.clock.set(Date.now());
  await sweepLeftovers(t.site);
  expect(paths.filter(existsSync)).toEqual(paths);

  t.clock.advance(2 * HOUR);
  await sweepLeftovers(t.site);
  expect(paths.filter(existsSync)).toEqual([whole]);
});
