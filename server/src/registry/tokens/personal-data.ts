import { nameToken } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { type PersonalData, type PersonChange, DELETED_USER } from '../../core/personal-data';
import { loses } from '../../core/policies/loses';
import { toIso } from '../../core/to-iso';

const endsTokens = (change: PersonChange): boolean =>
  !change.after || loses(change, 'module:manage');

/** A token goes with its maker's rights. One that an admin keeps for its team loses only the name. */
export const tokenData: PersonalData = {
  tables: ['moduleTokens'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('moduleTokens')
      .select(['module', 'label', 'createdAt'])
      .where('createdById', '=', id)
      .orderBy('id')
      .execute();
    return { publishingTokens: rows.map((row) => ({ ...row, createdAt: toIso(row.createdAt) })) };
  },

  async foresee({ db }, change) {
    if (!endsTokens(change)) return {};
    const tokens = await db.read
      .selectFrom('moduleTokens')
      .select(['module', 'label'])
      .where('createdById', '=', change.before.id)
      .orderBy('id')
      .execute();
    return { tokens };
  },

  async revoke(trx, site, { by, ...change }) {
    if (!endsTokens(change)) return;
    const rows = await trx
      .deleteFrom('moduleTokens')
      .where('createdById', '=', change.before.id)
      .returningAll()
      .execute();
    for (const row of rows) {
      await record(trx, site, 'token.revoked', {
        by,
        subject: { id: row.id, name: nameToken(row) },
      });
    }
  },

  async erase(trx, { id }) {
    await trx
      .updateTable('moduleTokens')
      .set({ createdBy: DELETED_USER, createdById: null })
      .where('createdById', '=', id)
      .execute();
  },
};
