const AA_CONTRAST = 4.5;
const INK = '#17120e';

/** WCAG's relative luminance of a `#rrggbb` colour. */
function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    const linear = channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
    return sum + weight * linear;
  }, 0);
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A colour for text on a `#rrggbb` background, at WCAG AA contrast or better. */
export function textColourOn(background: string): string {
  // A narrow band of middle tones is too dark for the site's ink and too light for white.
  return [INK, '#ffffff'].find((text) => contrast(text, background) >= AA_CONTRAST) ?? '#000000';
}
