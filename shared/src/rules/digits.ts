const DIGIT = /\p{Nd}/u;

/** Rewrites the digits of any script, such as `٥١٢`, as ASCII digits. */
export function toAsciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode lays out every script's digits in runs of ten that start at zero.
    const codePoint = digit.codePointAt(0) ?? 0;
    let runStart = codePoint;
    while (DIGIT.test(String.fromCodePoint(runStart - 1))) runStart -= 1;
    return String((codePoint - runStart) % 10);
  });
}
