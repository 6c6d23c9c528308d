export type Via = 'poster' | 'link';

/** What brought the visitor to the page, if its address says. */
export function viaOf(query: URLSearchParams): Via | undefined {
  const via = query.get('via');
  return via === 'poster' || via === 'link' ? via : undefined;
}
