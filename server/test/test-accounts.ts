import type { Role } from '@foyer-club/shared/rules';
import { signAccessToken } from '../src/accounts/auth/access-tokens';
import { newId } from '../src/core/database/new-id';
import type { App } from '../src/core/http/app-type';
import type { Site } from '../src/core/site';
import { createUser, type NewUser } from '../src/accounts/users/create-user';
import type { UserRow } from '../src/accounts/users/tables';
import { createCaller, type Caller } from './caller';

/** A signed-in person: their record, and calls made in their name. */
export type Account = UserRow & Caller & { accessToken: () => Promise<string> | string };

/** Accounts that skip the slow password hash, and stay signed in wherever the clock moves. */
export function createAccounts(
  site: Site,
  app: App,
  role: Role,
  people: Partial<NewUser>[],
): Promise<Account[]> {
  return site.db.write(async (trx) => {
    const accounts = [];
    for (const person of people) {
      const id = newId();
      const sample = { name: `Sample ${role}`, email: `${role}-${id}@example.edu`, role };
      const user = await createUser(trx, site, { ...sample, ...person });
      if (!user) throw new Error(`${person.email} already has an account.`);
      const session = {
        id,
        userId: user.id,
        remembered: 1,
        passwordless: 0,
        expiresAt: Date.UTC(9999, 0),
      };
      await trx.insertInto('sessions').values(session).execute();
      const accessToken = () => signAccessToken(site, id);
      accounts.push({ ...user, ...createCaller(app, { accessToken }), accessToken });
    }
    return accounts;
  });
}
