import { AVOIDED_VERSIONS_COOKIE, type RegistryModule } from '@foyer-club/shared/internal/rules';

// Long enough for a visit, and short enough that one bad moment does not pin a browser to the past.
const AVOID_FOR_SECONDS = 60 * 60;

function read(): string[] {
  const cookie = document.cookie
    .split('; ')
    .find((pair) => pair.startsWith(`${AVOIDED_VERSIONS_COOKIE}=`));
  return cookie?.split('=')[1]?.split('|').filter(Boolean) ?? [];
}

function write(versions: string[], seconds: number): void {
  document.cookie = `${AVOIDED_VERSIONS_COOKIE}=${versions.join('|')}; path=/; max-age=${seconds}; samesite=lax`;
}

export function isAvoided({ name, version }: RegistryModule): boolean {
  return read().includes(`${name}@${version}`);
}

/** Asks the server for an earlier version, from the next page load on. */
export function avoidVersion({ name, version }: RegistryModule): void {
  write([...read(), `${name}@${version}`], AVOID_FOR_SECONDS);
}

export function forgetAvoidedVersions(): void {
  write([], 0);
}

/** False where the browser drops cookies, and would be served the same version for ever. */
export function canAvoidVersions(): boolean {
  write(read(), AVOID_FOR_SECONDS);
  return document.cookie.includes(`${AVOIDED_VERSIONS_COOKIE}=`);
}
