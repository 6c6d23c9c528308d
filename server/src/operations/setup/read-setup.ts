import { z } from 'zod';
import type { Site } from '../../core/site';

export const clubSetup = z
  .object({
    done: z.object({
      details: z.boolean(),
      mail: z.boolean(),
      https: z.boolean(),
      event: z.boolean(),
    }),
    mailGoesToFiles: z.boolean(),
    publicUrl: z.string(),
    dismissed: z.boolean(),
  })
  .meta({ id: 'ClubSetup' });

/** How far a new site has come. */
export async function readSetup({ db, settings }: Site): Promise<z.infer<typeof clubSetup>> {
  const [rows, anyEvent] = await Promise.all([
    db.read.selectFrom('setupMarks').select('name').execute(),
    db.read.selectFrom('events').select('id').limit(1).executeTakeFirst(),
  ]);
  const marks = new Set(rows.map(({ name }) => name));
  const mailGoesToFiles = !settings.SMTP_URL;
  return {
    done: {
      details: marks.has('detailsSaved'),
      mail: marks.has('mailSent') && !mailGoesToFiles,
      https: settings.PUBLIC_URL.startsWith('https:'),
      event: anyEvent !== undefined,
    },
    mailGoesToFiles,
    publicUrl: settings.PUBLIC_URL,
    dismissed: marks.has('dismissed'),
  };
}
