import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { MEGABYTE } from '../../core/http/multipart';
import type { Person } from '../../core/policies/ties';
import type { Attachment } from './attachment';
import { refuse } from './refusals';

const MOST_GIGABYTES = 1;
export const MOST_FILE_BYTES = MOST_GIGABYTES * 2 ** 30;

// Two of the largest files, and a tenth of the module's space.
const SHARE_MEGABYTES = 100;
export const SHARE_BYTES = SHARE_MEGABYTES * MEGABYTE;

const BYTES = sql<number>`coalesce(sum(bytes), 0)`.as('bytes');

/** The files of one write. */
export interface Sending {
  person: Person;
  files: Attachment[];
}

const filesOf = (db: Reader, module: string) =>
  db.selectFrom('moduleFiles').select(BYTES).where('module', '=', module);

export const measureFiles = async (db: Reader, module: string): Promise<number> =>
  (await filesOf(db, module).executeTakeFirstOrThrow()).bytes;

/** How much of a module's space is taken, in all and by some people. It holds under the module's lock. */
export class FileSpace {
  private constructor(
    private inAll: number,
    private readonly byPerson: Map<string | null, number>,
  ) {}

  /** For these writes alone. The database is not asked if they have no file. */
  static async find(db: Reader, module: string, sendings: Sending[]): Promise<FileSpace> {
    const ids = sendings.flatMap(({ person, files }) => (files.length > 0 ? person.id : []));
    if (ids.length === 0) return new FileSpace(0, new Map());
    const shares = await filesOf(db, module)
      .select('uploaderId')
      .where('uploaderId', 'in', ids)
      .groupBy('uploaderId')
      .execute();
    const byPerson = new Map(shares.map(({ uploaderId, bytes }) => [uploaderId, bytes]));
    return new FileSpace(await measureFiles(db, module), byPerson);
  }

  /** Refuses the first file that does not fit. An admin has no share to pass. */
  check({ person, files }: Sending): void {
    const own = this.byPerson.get(person.id) ?? 0;
    let wanted = 0;
    for (const { field, file } of files) {
      wanted += file.size;
      if (person.role !== 'admin' && own + wanted > SHARE_BYTES)
        throw refuse('own_files_full', { megabytes: SHARE_MEGABYTES }).at(field);
      if (this.inAll + wanted > MOST_FILE_BYTES)
        throw refuse('module_files_full', { gigabytes: MOST_GIGABYTES }).at(field);
    }
  }

  take({ person, files }: Sending): void {
    const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
    this.inAll += bytes;
    this.byPerson.set(person.id, (this.byPerson.get(person.id) ?? 0) + bytes);
  }
}
