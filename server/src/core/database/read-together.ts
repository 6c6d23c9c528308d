import type { Compilable, CompiledQuery } from 'kysely';
import type { Site } from '../site';
import { inBatches } from './in-batches';

const runOnce = inBatches(async (site, queries: CompiledQuery[]) => {
  const { rows } = await site.db.read.executeQuery(queries[0] as CompiledQuery);
  return queries.map(() => rows);
});

/** Runs a query once for all who ask the very same at one moment. They share the rows. */
export function readTogether<Row>(site: Site, query: Compilable<Row>): Promise<readonly Row[]> {
  const compiled = query.compile();
  const key = compiled.sql + JSON.stringify(compiled.parameters);
  return runOnce(site, compiled, key) as Promise<Row[]>;
}
