import { stripVTControlCharacters } from 'node:util';

/** The file, place and cause of Rspack's first error, without its drawing of the source. */
export function summariseBuildError(message: string): string {
  const [before = '', first] = stripVTControlCharacters(message).split(/^ERROR in /m);
  if (!first) return before;
  const [file] = first.split(/\s/);
  // The drawing marks the faulty line with a dotted one below it.
  const place = /(\d+) │.*\n[\s│]*·/.exec(first)?.[1];
  const cause = [...first.matchAll(/× (.*)/g)].at(-1)?.[1] ?? first;
  return file ? `${file}${place ? `, line ${place}` : ''}: ${cause}` : cause;
}
