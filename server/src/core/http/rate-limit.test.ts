import { useTestSite } from '../../../test/test-site';
import { failedLogInLimits, mailLimits } from '../../accounts/auth/limits';
import { countUse, TooManyRequests } from './rate-limit';

const t = useTestSite();

test.each([
  ['codes', (email, network) => mailLimits('verification codes', email, network)],
  ['failed logins', (email, network) => failedLogInLimits(email, null, network)],
])('one address has room for a campus’s %s, but not for ever more', async (_title, limitsOf) => {
  const [, { most }] = limitsOf('', '');
  expect(most).toBeGreaterThanOrEqual(2 * 2000);

  const ask = (index, network = '192.0.2.1') =>
    t.site.db.write((trx) => countUse(trx, t.site, limitsOf(`${index}@example.edu`, network)));
  await ask(0);
  await ask(1);
  // Skips ahead to the last use, instead of making thousands of commits.
  await t.site.db.write((trx) =>
    trx
      .updateTable('rateLimits')
      .set({ count: most - 1 })
      .where('count', '=', 2)
      .execute(),
  );
  await ask(2);
  await expect(ask(3)).rejects.toThrow(TooManyRequests);
  await expect(ask(3)).rejects.toThrow(/from your network. Try again in 10 minutes/);
  await expect(ask(3, '192.0.2.2')).resolves.toBeUndefined();
});

test('a limit does not last longer because the clock was set back', async () => {
  const limits = mailLimits('reset links', 'sara@example.edu', '192.0.2.3');
  const ask = () => t.site.db.write((trx) => countUse(trx, t.site, limits));
  for (let count = 0; count < 5; count++) await ask();
  await expect(ask()).rejects.toThrow(TooManyRequests);
  t.clock.advance(-3 * 3_600_000);
  await expect(ask()).resolves.toBeUndefined();
});
