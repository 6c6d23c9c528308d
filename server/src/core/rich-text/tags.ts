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

/** Removed with all that they hold. */
export const HIDDEN = tags(`script style title textarea option template noscript noembed noframes
  xmp iframe svg math`);

const UNWRAPPED = tags(`html head body meta link base font big tt strike time label form input
  button select object embed video audio source track picture canvas`);

const KNOWN = new Set([...BLOCKS, ...INLINE, ...SECTIONS, ...HIDDEN, ...UNWRAPPED]);

/** Whether an author who writes `<name>` means HTML, as opposed to `List<String>` or `<your name>`. */
export const isHtmlTag = (name: string): boolean => KNOWN.has(name.toLowerCase());
