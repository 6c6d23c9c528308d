import pg from 'pg';

/** A pool that reads numbers as SQLite does, and outlives a lost connection. */
export function createPool(
  config: pg.PoolConfig,
  onLost: (error: Error) => void = () => {},
): pg.Pool {
  // Counts, sums and instants all fit a JavaScript number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ ...config, types });
  // Unheard, a lost connection would end the process. The pool hears only its idle ones.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', onLost));
  return pool;
}
