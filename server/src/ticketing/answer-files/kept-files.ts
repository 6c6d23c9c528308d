import { sql, type ExpressionBuilder, type Expression, type SqlBool } from 'kysely';
import { afterCommit } from '../../core/database/after-commit';
import type { Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { DAY } from '../../core/durations';
import type { Site } from '../../core/site';
import { removeDownload } from '../../core/storage/downloads';
import type { KeptFiles } from '../../core/storage/sweep-orphans';

export const ANSWERS_FOLDER = 'uploads/answerFiles';

export const answerFileKey = (id: string): string => `${ANSWERS_FOLDER}/${id}`;

/** How long after its upload a file can be given as an answer. */
export const TIME_TO_SEND = DAY;
/** Longer, so that the sweep never takes a file from a registration that is under way. */
const TIME_UNUSED = 2 * DAY;

export const keptAnswerFiles: KeptFiles = {
  folder: ANSWERS_FOLDER,
  namesInUse: async (db) =>
    (await db.selectFrom('answerFiles').select('id').execute()).map(({ id }) => id),
};

type Condition = (file: ExpressionBuilder<Tables, 'answerFiles'>) => Expression<SqlBool>;

/** Removes the rows, and their files once that is committed. */
export async function removeAnswerFiles(
  trx: Transaction,
  site: Site,
  which: Condition,
): Promise<void> {
  const gone = await trx.deleteFrom('answerFiles').where(which).returning('id').execute();
  for (const { id } of gone) afterCommit(trx, () => removeDownload(site, answerFileKey(id)));
}

const isUnused: Condition = (file) => {
  const [holder, naming] = [
    file.ref('answerFiles.userId'),
    sql<string>`'%' || "answerFiles".id || '%'`,
  ];
  const namedIn = (table: 'tickets' | 'waitlist' | 'applications') =>
    file
      .selectFrom(table)
      .select('userId')
      .where('userId', '=', holder)
      .where('answers', 'like', naming);
  return file.not(
    file.or([
      file.exists(namedIn('tickets').where('voidedAt', 'is', null)),
      file.exists(namedIn('waitlist')),
      file.exists(namedIn('applications')),
    ]),
  );
};

/** Removes the files that no valid ticket, place in line or application names. */
export function sweepAnswerFiles(site: Site): Promise<void> {
  return site.db.write((trx) =>
    removeAnswerFiles(trx, site, (file) =>
      file.and([file('createdAt', '<', site.now() - TIME_UNUSED), isUnused(file)]),
    ),
  );
}
