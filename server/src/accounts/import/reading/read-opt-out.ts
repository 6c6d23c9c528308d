import { plainOf, wordsOf } from './recognise-header';
import { filled } from './tidy-cell';

export const YES = /^(true|yes|y|on|1|x|✓|ja|oui|sí|نعم)(?![\p{L}\d])/iu;
export const NO = /^(false|no|n|off|0|nein|non|لا)(?![\p{L}\d])/iu;
export const UNSUBSCRIBED = /^((un|non|not|never)[- _]?subscribed|cleaned|opt(ed)?[- _]?out)$/i;
const DATE = /^\d+[-/.]\d+[-/.]\d|\b\d{4}\b/;
/** The first of these in a header says whether a yes declines mail, or accepts it. */
const VERB =
  /(?<declines>unsub|opt(ed)? ?out|do not|don t|clean time)|subscri|receive|opt ?in|join/;

/** Gives a test of whether a cell under this header declines mail. A blank one does not. */
export function optOutReader(header: string): (cell: string) => boolean {
  return VERB.exec(wordsOf(plainOf(header)).join(' '))?.groups?.declines
    ? (cell) => UNSUBSCRIBED.test(cell) || YES.test(cell) || DATE.test(cell)
    : (cell) => UNSUBSCRIBED.test(cell) || NO.test(filled(cell));
}
