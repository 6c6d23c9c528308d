/** Something that the site depends on is out for now. The message names it, and is safe to show. */
export class Unavailable extends Error {}
