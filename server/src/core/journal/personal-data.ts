import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { DELETED_USER, type PersonalData } from '../personal-data';
import { describeEntry } from './describe-entry';

export const journalData: PersonalData = {
  tables: ['journal'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('journal')
      .selectAll()
      .where('audited', '=', 1)
      .where((eb) => eb.or({ actorId: id, personId: id }))
      .orderBy('at')
      .orderBy('id')
      .execute();
    // Whoever else an entry names stays out of this person's file.
    const activity = rows.map((row) => {
      const { actor, ...entry } = describeEntry({
        ...row,
        person: row.personId === id ? row.person : '',
      });
      return { ...entry, byYou: row.actorId === id };
    });
    return { activity };
  },

  async erase(trx, { id }) {
    const search = foldForSearch(DELETED_USER);
    const audited = trx.updateTable('journal').where('audited', '=', 1);
    await audited
      .set({ actorId: null, actor: DELETED_USER, actorSearch: search })
      .where('actorId', '=', id)
      .execute();
    await audited
      .set({ personId: null, person: DELETED_USER, personSearch: search })
      .where('personId', '=', id)
      .execute();
  },
};
