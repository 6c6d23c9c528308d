const READ_CHARACTERS = 1000;
const KEPT_CHARACTERS = 300;
const SHORTEST_NAME = 2;

/** In order. Each errs on the side of hiding: the stack says where to look. */
const HIDDEN: [pattern: RegExp, standIn: string][] = [
  [/(?<=[\w/])[?#][\w%[\]-]+\S*/g, ''],
  [/[^\s"'`(<]+(@|%40)[^\s"'`)>]*/g, '[e-mail]'],
  // Engines quote the name of a property, which is code. Anything else in quotes may be data.
  [
    /(?<![\w$])"(?![a-z_$][\w$.]*")[^"]*("|$)|(?<!\w)'(?![a-z_$][\w$.]*')[^']*'(?!\w)|“[^”]*”/g,
    '[text]',
  ],
  [/(?=[\w+=-]*\d)[\w+=-]{12,}(\.[\w-]{12,})*|[\w+=%-]{40,}/g, '[id]'],
  [/\+?\p{Nd}([ ().-]{0,2}\p{Nd}){4,}/gu, '[number]'],
  // Engines write in Latin letters, so other scripts are people's own words.
  [/[^\P{L}\p{sc=Latin}]([\p{M} ]*[^\P{L}\p{sc=Latin}])*\p{M}*/gu, '[text]'],
  [
    /(?<!\p{L})(?!Minified React|Invalid Date)\p{Lu}\p{Ll}+([ -]\p{Lu}\p{Ll}+)+(?!\p{L})/gu,
    '[name]',
  ],
];

/** A crash's message on one line, without what could be about a person. */
export function scrubMessage(said: string, reporterName = ''): string {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const ownNames = wordsOf(reporterName).filter(({ length }) => length >= SHORTEST_NAME);
  // A team reads it in a terminal, which obeys control characters.
  const line = said.slice(0, READ_CHARACTERS).replace(/[\s\p{C}]+/gu, ' ');

  return HIDDEN.reduce((text, [pattern, standIn]) => text.replace(pattern, standIn), line)
    .replace(/\p{L}+/gu, (word) => (ownNames.includes(word.toLowerCase()) ? '[name]' : word))
    .slice(0, KEPT_CHARACTERS)
    .replace(/\p{C}/gu, '')
    .trim();
}
