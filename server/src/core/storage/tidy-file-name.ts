const LONGEST = 200;

/** The name that a file had on its sender's device, as one line that cannot disguise its ending. */
export function tidyFileName(sent: string): string {
  const characters = [
    ...sent
      // Browsers write a quote and a line break like this in a form.
      .replace(/%(22|0A|0D)/g, decodeURIComponent)
      .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  ];
  // The middle goes, so that the ending survives.
  if (characters.length > LONGEST)
    characters.splice(LONGEST / 2, characters.length - LONGEST + 1, '…');
  return characters.join('') || 'download';
}
