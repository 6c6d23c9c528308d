import type { BlogType } from '@foyer-club/shared/internal/rules';
import type { SelectQueryBuilder } from 'kysely';
import { countRows } from '../../core/database/count-rows';
import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { Blog, BlogPage } from './blog-replies';
import { presentBlog, type FoundBlog } from './present-blog';
import type { BlogRow } from './tables';

export interface BlogListing {
  page: number;
  limit: number;
  type?: BlogType;
}

type BlogQuery<Row = object> = SelectQueryBuilder<Tables, 'blogs', Row>;

export const blogNotFound = (): Refusal => refuse('post_not_found');

const selectFacts = (query: BlogQuery): BlogQuery<Omit<FoundBlog, 'content' | 'text'>> =>
  query
    .select(['id', 'title', 'description', 'blogType', 'published', 'createdAt', 'updatedAt'])
    .select(['link', 'images', 'imageSize', 'storedFile', 'fileName', 'fileSize', 'wordCount'])
    .select((eb) => [
      'publishedAt',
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
  const shown = forPanel
    ? db.selectFrom('blogs')
    : db.selectFrom('blogs').where('published', '=', 1);
  const blogs = type ? shown.where('blogType', '=', type) : shown;
  const rows = await selectFacts(blogs)
    .select(['opening as content', 'openingText as text', 'hasMore'])
    .$if(forPanel, (chosen) => chosen.select('source'))
    // In a panel, a card stays where it is when its box is ticked.
    .orderBy(forPanel ? 'createdAt' : 'publishedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  return { data: rows.map(presentBlog), total: await countRows(blogs) };
}

/** A page of what anybody may read, the latest to be published first. A long post comes as its opening. */
export function listPublishedBlogs(site: Site, listing: BlogListing): Promise<BlogPage> {
  return listBlogs(site.db.read, listing, { forPanel: false });
}

/** The same for the panels: unpublished posts too, each with its source. */
export function listAllBlogs(site: Site, listing: BlogListing): Promise<BlogPage> {
  return listBlogs(site.db.read, listing, { forPanel: true });
}
