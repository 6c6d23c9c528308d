import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { removeAnswerFiles } from './kept-files';

export const answerFileData: PersonalData = {
  tables: ['answerFiles'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('answerFiles')
      .innerJoin('events', 'events.id', 'answerFiles.eventId')
      .selectAll('answerFiles')
      .select('events.title')
      .where('answerFiles.userId', '=', id)
      .orderBy('answerFiles.createdAt')
      .execute();
    return {
      answerFiles: rows.map((row) => ({
        event: row.title,
        name: row.name,
        bytes: row.size,
        uploadedAt: toIso(row.createdAt),
        address: `/api/answer-files/${row.id}`,
      })),
    };
  },

  release: (trx, site, { id }) => removeAnswerFiles(trx, site, (file) => file('userId', '=', id)),
};
