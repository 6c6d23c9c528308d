import { Command } from 'commander';
import { createCaller } from '../../../test/caller';
import { publish, statusOf } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { addTokenCommand } from './token-command';

const t = useTestSite();
const holderOf = (token) => createCaller(t.app, { accessToken: () => token });

test('a team publishes with a token that is shown once, until an admin revokes it', async () => {
  const admin = await t.newAccount('admin', { name: 'Noor' });
  const { token, data } = (await admin.post('/platform/tokens', { module: 'quiz', label: 'CI' }))
    .body;

  expect((await publish(holderOf(token), { name: 'quiz' })).status).toBe(201);
  expect((await publish(holderOf(token), { name: 'poll' })).body.message).toBe(
    'This token is for quiz, not for poll.',
  );
  expect((await statusOf(admin, 'quiz')).history[0].by).toBe('Token “CI”');
  expect((await admin.get('/platform/tokens')).body.tokens).toEqual([
    { ...data, createdBy: 'Noor', lastUsedAt: '2027-02-01T12:00:00.000Z' },
  ]);
  const stored = await t.site.db.read.selectFrom('moduleTokens').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(token.slice(-20));

  await admin.delete(`/platform/tokens/${data.id}`);
  expect(await publish(holderOf(token), { name: 'quiz', version: '2' })).toMatchObject({
    status: 401,
    body: { message: expect.stringContaining('revoked') },
  });
  expect((await admin.delete(`/platform/tokens/${data.id}`)).status).toBe(404);
});

test('`token create` prints a working token and nothing else, and refuses a bad name', async () => {
  const run = (...words) => {
    const program = new Command();
    addTokenCommand(program, (work) => work(t.site));
    return program.parseAsync(['token', 'create', ...words], { from: 'user' });
  };
  await expect(run('My Module')).rejects.toThrow('lower-case letters');
  await run('poll');

  expect(t.printed).toEqual([expect.stringMatching(/^foyer_[\w-]{43}$/)]);
  expect((await publish(holderOf(t.printed[0]), { name: 'poll' })).status).toBe(201);
});
