/** `wanted` if it is a path on this site, and otherwise the home page. */
export function sameSitePath(wanted: string | null): string {
  if (!wanted?.startsWith('/')) return '/';
  try {
    // Only the browser's own parser knows every spelling of another host, such as `/\host`.
    const { origin, pathname, search, hash } = new URL(wanted, location.origin);
    return origin === location.origin && !pathname.startsWith('//')
      ? pathname + search + hash
      : '/';
  } catch {
    return '/';
  }
}
