import type { Reader } from '../../core/database/open-database';
import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

async function postsOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('blogs')
    .select(['id', 'title', 'description', 'blogType', 'source as content', 'link', 'fileName'])
    .select(['published', 'createdAt'])
    .where('authorId', '=', userId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    published: Boolean(row.published),
    createdAt: toIso(row.createdAt),
  }));
}

/** A post outlives its author's account, and then has no author. */
export const postData: PersonalData = {
  tables: ['blogs'],
  collect: async (db, { id }) => ({ posts: await postsOf(db, id) }),
};
