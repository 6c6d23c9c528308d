/**
 * Every table. A folder adds its own from its `tables.ts`, and is the only one that writes them.
 *
 * Columns use only what both databases treat alike: `text`, `integer` (0 or 1 for yes and no) and
 * `bigint` (instants, in milliseconds since the epoch).
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Filled by declaration merging.
export interface Tables {}
