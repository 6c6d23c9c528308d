import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { unlinkIdentity } from './identities';

/** An identity is deleted along with the account's row. */
export const identityData: PersonalData = {
  tables: ['identities'],

  async collect(db, { id }) {
    const rows = await db.selectFrom('identities').selectAll().where('userId', '=', id).execute();
    return {
      universitySignIns: rows.map(({ issuer, subject, linkedAt }) => ({
        issuer,
        subject,
        linkedAt: toIso(linkedAt),
      })),
    };
  },

  // The link rested on the old address.
  async onChange(trx, _site, before, after) {
    if (before.email !== after.email) await unlinkIdentity(trx, before.id);
  },
};
