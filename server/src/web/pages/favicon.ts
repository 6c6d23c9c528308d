import type { Club } from '@foyer-club/shared/rules';
import type { Theme } from '../../core/club/theme';

/** For a club with no logo: a keycap with a caret, the sign for the Ctrl key. */
export function drawFavicon({ accent, onAccent }: Theme): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="${accent}"/>
<path d="m9 18 7-7 7 7" fill="none" stroke="${onAccent}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;
}

/** The icon's address, which changes whenever it does. */
export function faviconUrl({ logo, accent }: Club): string {
  return logo ?? `/favicon.svg?accent=${accent.slice(1)}`;
}
