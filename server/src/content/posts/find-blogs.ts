import type { BlogType } from '@foyer-club/shared/internal/rules';
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { Refusal } from '../../core/refusal';
import { isOnPage } from '../../core/listing/is-on-page';
import type { Site } from '../../core/site';
import { readGroups, totalOf } from '../../core/tallies/read-tallies';
import type { Blog, BlogPage } from './blog-replies';
import { presentBlog, type FoundBlog } from './present-blog';
import type { BlogRow } from './tables';

export interface BlogListing {
  page: number;
  limit: number;
  type?: BlogType;
}

type BlogQuery<Row = object> = SelectQueryBuilder<Tables, 'blogs', Row>;

export const blogNotFound = (): Refusal => new Refusal(404, 'Blog not found.');

const selectFacts = (query: BlogQuery): BlogQuery<Omit<FoundBlog, 'content' | 'text'>> =>
  query
    .select(['id', 'title', 'description', 'blogType', 'published', 'createdAt', 'updatedAt'])
    .select(['link', 'images', 'imageSize', 'storedFile', 'fileName', 'fileSize', 'wordCount'])
    .select((eb) => [
      'authorId',
      eb.selectFrom('users').select('name').whereRef('users.id', '=', 'authorId').as('authorName'),
    ]);

const wholeBlog = (db: Reader, id: string): BlogQuery<FoundBlog> =>
  selectFacts(db.selectFrom('blogs')).select(['content', 'text']).where('id', '=', id);

/** A post as anybody may see it, or undefined when they may not. */
export async function findPublishedBlog(site: Site, id: string): Promise<Blog | undefined> {
  const blog = await wholeBlog(site.db.read, id).where('published', '=', 1).executeTakeFirst();
  return blog && presentBlog(blog);
}

/** A post with its source, published or not. */
export async function getBlog(db: Reader, id: string): Promise<Blog> {
  return presentBlog(
    await wholeBlog(db, id).select('source').executeTakeFirstOrThrow(blogNotFound),
  );
}

export async function authorIdOf(site: Site, id: string): Promise<string | null> {
  const query = site.db.read.selectFrom('blogs').select('authorId').where('id', '=', id);
  return (await query.executeTakeFirstOrThrow(blogNotFound)).authorId;
}

/** Reads a post and holds it until the transaction ends. */
export function lockBlog(trx: Transaction, site: Site, id: string): Promise<BlogRow> {
  return trx
    .selectFrom('blogs')
    .selectAll()
    .where('id', '=', id)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirstOrThrow(blogNotFound);
}

async function listBlogs(
  db: Reader,
  { page, limit, type }: BlogListing,
  { forPanel }: { forPanel: boolean },
): Promise<BlogPage> {
  const total = totalOf(
    (await readGroups(db, 'blogs')).filter(
      ({ label, number: published }) => (forPanel || published) && (!type || label === type),
    ),
  );
  const isShown = forPanel ? sql`true` : sql`published = 1`;
  const filter = sql<SqlBool>`${isShown} and ${type ? sql`"blogType" = ${type}` : sql`true`}`;
  const rows = await selectFacts(db.selectFrom('blogs'))
    .select(['opening as content', 'openingText as text', 'hasMore'])
    .$if(forPanel, (chosen) => chosen.select('source'))
    .where(isOnPage('blogs', { page, size: limit, total }, filter))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return { data: rows.map(presentBlog), total };
}

/** A page of what anybody may read, latest first. A long post comes as its opening. */
export function listPublishedBlogs(site: Site, listing: BlogListing): Promise<BlogPage> {
  return listBlogs(site.db.read, listing, { forPanel: false });
}

/** The same for the panels: unpublished posts too, each with its source. */
export function listAllBlogs(site: Site, listing: BlogListing): Promise<BlogPage> {
  return listBlogs(site.db.read, listing, { forPanel: true });
}
