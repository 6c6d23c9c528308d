import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** The events that lists, counts and feeds may show, unless they are deleted. */
export const isListed = (now: number): RawBuilder<SqlBool> =>
  sql`(events.visibility = 'public' or (events.visibility = 'draft' and events."publishAt" is not null and events."publishAt" <= ${now}))`;

/** The listed events, and those that open by link. */
export const isPublished = (now: number): RawBuilder<SqlBool> =>
  sql`(events.visibility = 'unlisted' or ${isListed(now)})`;
