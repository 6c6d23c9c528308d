import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FOYER_BIN } from './support/server-process';
import { expect, test } from './support/test';

test('`foyer users import` previews, imports once, invites, and is in the audit log', async ({
  site,
}) => {
  const file = join(site.dataDir, 'members.csv');
  await writeFile(file, 'Name;E-mail Address\nSample member;member@example.edu\nNo address;\n');
  async function run(...flags: string[]) {
    const args = [FOYER_BIN, 'users', 'import', file, '--json', ...flags];
    return JSON.parse(
      (await promisify(execFile)(process.execPath, args, { env: site.env, cwd: site.dataDir }))
        .stdout,
    );
  }
  const report = {
    users: [{ name: 'Sample member', email: 'member@example.edu', role: 'user' }],
    problems: [{ row: 3 }],
  };

  expect(await run('--dry-run')).toMatchObject(report);
  expect(await run()).toMatchObject(report);
  expect((await run()).users).toEqual([]);

  await site.waitForMail('member@example.edu', /./);
  expect(JSON.stringify(await site.call(site.admin, 'GET /audit/all/1'))).toContain('members.csv');
});
