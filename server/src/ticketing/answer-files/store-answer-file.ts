import { MEGABYTE } from '../../core/http/multipart';
import type { Upload } from '../../core/http/multipart-upload';
import type { Site } from '../../core/site';
import { withStoredDownload, type Download } from '../../core/storage/downloads';
import { getEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import { refuse } from '../refusals';
import { checkApplicant, checkPublished, lockApplicants } from '../tickets/applicant';
import { ANSWERS_FOLDER } from './kept-files';

const MEGABYTES_PER_ACCOUNT = 100;

/** Keeps a file that somebody means to give as an answer. */
export async function storeAnswerFile(
  site: Site,
  userId: string,
  eventId: string,
  upload: Upload,
): Promise<Download> {
  const event = await getEvent(site.db.read, eventId);
  checkPublished(event, site.now());
  const isAsked = questionsOf(event).some(({ kind }) => kind === 'file');
  if (!isAsked || event.endsAt <= site.now()) throw refuse('answer_file_not_asked');
  if (upload.size === 0) throw refuse('answer_file_empty');

  return withStoredDownload(site, ANSWERS_FOLDER, upload, (file) =>
    site.db.write(async (trx) => {
      // Under the account's lock, uploads that arrive together cannot pass the bound.
      checkApplicant((await lockApplicants(trx, site, [userId])).get(userId));
      const kept = await trx
        .selectFrom('answerFiles')
        .select('size')
        .where('userId', '=', userId)
        .execute();
      if (
        kept.reduce((sum, { size }) => sum + size, file.size) >
        MEGABYTES_PER_ACCOUNT * MEGABYTE
      ) {
        throw refuse('answer_files_too_large', { megabytes: MEGABYTES_PER_ACCOUNT });
      }
      await trx
        .insertInto('answerFiles')
        .values({ ...file, userId, eventId, createdAt: site.now() })
        .execute();
      return file;
    }),
  );
}
