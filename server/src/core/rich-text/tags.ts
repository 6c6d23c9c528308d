const tags = (names: string): string[] => names.trim().split(/\s+/);

/** Blocks whose parts are laid out together: markers, borders and columns follow one direction. */
export const GROUPS = tags('ul ol dl blockquote table details figure');

export const BLOCKS = [
  ...GROUPS,
  ...tags(`p h1 h2 h3 h4 h5 h6 pre div hr li dt dd summary figcaption
    caption thead tbody tfoot tr th td`),
];

/** Blocks that need no closing tag, since the next of their kind ends them. */
export const SELF_ENDING = tags('p h1 h2 h3 h4 h5 h6 li dt dd thead tbody tfoot tr th td');

export const INLINE = tags(`a img br span b strong i em u s del ins mark small sub sup
  code kbd samp var q cite abbr bdi`);

/** Kept as a plain `div`. */
export const SECTIONS = tags('section article header footer main aside nav center address');

/** Read left to right, whatever is around them. */
export const CODE = tags('pre code kbd samp');

/** They only dress or group what they hold, so nothing is lost with them. */
const UNWRAPPED = tags(`html body font big tt strike time label picture colgroup col wbr nobr
  hgroup dfn acronym o:p`);

const KNOWN = [...BLOCKS, ...INLINE, ...SECTIONS, ...UNWRAPPED];

/** A pattern for what follows a tag's name, up to its end. */
export const REST_OF_TAG = String.raw`(?=[\s/>])(?:[^<>=]|=\s*(?:"[^"]*"|'[^']*'|(?![\s"'])))*>`;

/** A pattern for what follows a `<` that starts markup. Any other is text, as in `List<String>`. */
export const MARKUP = String.raw`/?(?:${KNOWN.join('|')})${REST_OF_TAG}|!--(?:(?!<!--)[^])*?-->`;
