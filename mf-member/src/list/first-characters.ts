const segmenter = new Intl.Segmenter();

/** The start of a text, and `...` if there is more. An emoji or a marked letter counts as one. */
export function firstCharacters(text: string, count: number): string {
  let seen = 0;
  for (const { index } of segmenter.segment(text)) {
    if (seen++ === count) return `${text.slice(0, index)}...`;
  }
  return text;
}
