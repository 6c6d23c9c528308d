import type { PersonalData } from '../../core/personal-data';
import { findUser } from './find-user';
import { toUser } from './user-record';

/** `deleteUser` deletes the row itself, between the others' `release` and `erase`. */
export const accountData: PersonalData = {
  tables: ['users'],

  async collect(db, { id }) {
    const user = await findUser(db, id);
    return { account: user && (await toUser(db, user)) };
  },
};
