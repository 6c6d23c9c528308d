/** Stands for the site, whose address the answer does not depend on. */
const HERE = 'https://site.invalid';

/** `wanted` if it is a path on this site, and otherwise the home page. */
export function sameSitePath(wanted: string | null | undefined): string {
  if (!wanted?.startsWith('/')) return '/';
  try {
    // Only a real parser knows every spelling of another host, such as `/\host`.
    const { origin, pathname, search, hash } = new URL(wanted, HERE);
    return origin === HERE && !pathname.startsWith('//') ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}
