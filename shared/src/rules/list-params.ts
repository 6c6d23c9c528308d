/** The page of a list that an address's query names. It counts from 1. */
export const pageIn = (query: URLSearchParams): number =>
  Number(/^[1-9]\d{0,4}$/.exec(query.get('page') ?? '')?.[0] ?? 1);

/**
 * Fills a read's `{page}`, and its `{filter}` or `{filter=default}`, from the query of its page's
 * address. A parameter of the read that is left empty is dropped.
 */
export function withListParams(read: string, query: URLSearchParams): string {
  const filter = /^[\w-]+$/.exec(query.get('filter') ?? '')?.[0];
  return read
    .replaceAll('{page}', String(pageIn(query)))
    .replace(/\{filter(?:=([\w-]+))?\}/g, (_, usual?: string) => filter ?? usual ?? '')
    .replace(/(?<=[?&])\w+=(&|$)/g, '')
    .replace(/[?&]$/, '');
}
