import { accountWithPassword, logIn } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { hashPassword, MOST_WAITING_HASHES } from './passwords';

let mockHeldHash;
jest.mock('@node-rs/argon2', () => {
  const argon2 = jest.requireActual('@node-rs/argon2');
  return { ...argon2, hash: (...given) => mockHeldHash ?? argon2.hash(...given) };
});

const t = useTestSite();

test('behind too many passwords, a log-in is asked to come back, and is not held against it', async () => {
  const { email } = await accountWithPassword(t);
  let release;
  mockHeldHash = new Promise((resolve) => (release = resolve));
  const crowd = Array.from({ length: MOST_WAITING_HASHES + 2 }, () => hashPassword('another'));

  for (let tries = 0; tries < 11; tries++) {
    const { status, body, headers } = await logIn(t.visitor, email);
    expect([status, body.code, headers['retry-after']]).toEqual([503, 'server_busy', '5']);
  }

  release();
  await Promise.all(crowd);
  expect((await logIn(t.visitor, email)).status).toBe(200);
});
