import { foldForSearch } from './search';
import { t } from './translate';

/** How somebody came to an event's page. */
export const VIAS = ['poster', 'link', 'site'] as const;
export type Via = (typeof VIAS)[number];

/** Whatever is not a known way counts as the site. */
export const readVia = (given: unknown): Via => VIAS.find((via) => via === given) ?? 'site';

/** An event's short address, marked with how it is passed on. */
export const shortPath = (slug: string, via?: Exclude<Via, 'site'>): string =>
  via ? `/e/${slug}?via=${via}` : `/e/${slug}`;

/** The slug of a short address, however it was typed. */
export const slugIn = (path: string): string | undefined =>
  /^\/e\/([a-z\d-]+)\/?$/.exec(path.toLowerCase())?.[1];

const MOST_CHOSEN = 40;
const MOST_SUGGESTED = 20;

/** In any letter case. */
export const isSlug = (text: string): boolean =>
  text.length <= MOST_CHOSEN && /^[a-z\d]+(-[a-z\d]+)*$/i.test(text);

export const slugInvalid = (): string =>
  t('Use up to {most} Latin letters and digits, with single hyphens between words', {
    most: MOST_CHOSEN,
  });

const ARABIC = 'ابتثجحخدذرزسشصضطظعغفقكلمنهوي';
const IN_LATIN = 'a b t th j h kh d th r z s sh s d t th a gh f q k l m n h u i';

/** Letter by letter, as people type Arabic in chats. The short vowels are not written, so they stay out. */
function romanise(title: string): string {
  const sounds = IN_LATIN.split(' ');
  return foldForSearch(title.replace(/[ةى]/g, 'ا'))
    .replace(/(?<=(?:^|\P{L})(?:ال)?)[وي]|[وي](?=ا)/gu, (letter) => (letter === 'و' ? 'w' : 'y'))
    .replace(/./gu, (letter) => sounds[ARABIC.indexOf(letter)] ?? letter);
}

/** A title's first words, as any keyboard can type them. One with no Latin or Arabic word gives `event`. */
export function suggestSlug(title: string): string {
  const folded = foldForSearch(title);
  const latin = /[a-z]/.test(folded) ? folded : romanise(title);
  const words: string[] = latin.replaceAll("'", '').match(/[a-z\d]+/g) ?? [];
  if (!words.some((word) => /[a-z]/.test(word))) words.unshift('event');
  const whole = words.join('-');
  const lastBreak = `${whole}-`.lastIndexOf('-', MOST_SUGGESTED);
  return whole
    .slice(0, lastBreak > 0 ? lastBreak : MOST_SUGGESTED)
    .replace(/(-(a|an|and|at|for|in|of|on|the|to|with|your))+$/, '');
}

/** The slug itself if it is free, or else with the lowest number that makes it so. */
export function firstFreeSlug(slug: string, taken: ReadonlySet<string>): string {
  let free = slug;
  for (let number = 2; taken.has(free); number++) free = `${slug}-${number}`;
  return free;
}
