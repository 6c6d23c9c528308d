import { textColourOn } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { readClub } from './read-club';

export interface Theme {
  accent: string;
  /** For text on the accent, at AA contrast. */
  onAccent: string;
}

export function themeOf({ accent }: Pick<Club, 'accent'>): Theme {
  return { accent, onAccent: textColourOn(accent) };
}

export function themeCss(club: Pick<Club, 'accent'>): string {
  const { accent, onAccent } = themeOf(club);
  return `:root{--accent:${accent};--on-accent:${onAccent}}`;
}

/** The stylesheet's address, which changes whenever its content does. */
export function themeUrl(club: Pick<Club, 'accent'>): string {
  const { accent, onAccent } = themeOf(club);
  return `/theme.css?v=${accent.slice(1)}-${onAccent.slice(1)}`;
}

/** For the pages that the server does not draw, whose content policy allows no inline styles. */
export function serveTheme(app: App, site: Site): void {
  app.get('/theme.css', async ({ url }, reply) => {
    const club = await readClub(site);
    // An older address gets today's colours, which must not be kept under it.
    const caching = url === themeUrl(club) ? 'public, max-age=31536000, immutable' : 'no-store';
    return reply
      .type('text/css; charset=utf-8')
      .header('cache-control', caching)
      .send(themeCss(club));
  });
}
