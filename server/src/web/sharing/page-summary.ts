import { t, type Club } from '@foyer-club/shared/rules';

/** What search engines and link previews are told about a page. */
export interface PageSummary {
  title?: string;
  description: string;
  /** The page's one true path. */
  path: string;
  /** The path of an uploaded picture. */
  image?: string;
  type: 'website' | 'article';
  /** Search engines are asked to leave it out. */
  isUnlisted?: boolean;
  /** A schema.org record. */
  structuredData?: object;
}

const DESCRIPTION_LENGTH = 200;
const characters = new Intl.Segmenter();

/** Text on one line, cut between characters to the length that a preview shows. */
export function toDescription(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= DESCRIPTION_LENGTH) return line;
  const cut = characters.segment(line).containing(DESCRIPTION_LENGTH - 1)?.index;
  return `${line.slice(0, cut).trimEnd()}…`;
}

export function summariseClub(club: Club, path: string, title?: string): PageSummary {
  const description = toDescription(
    club.about.mission || t('Events and posts from {club}.', { club: club.name }),
  );
  return { title, description, path, image: club.logo, type: 'website' };
}
