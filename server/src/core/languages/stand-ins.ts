import { currentLanguage, ENGLISH } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';

// What is stored in place of a person's name is a fixed English marker, and is worded on reading.
const STAND_INS: [marker: RegExp, word: (parts: string[]) => string][] = [
  [/^Deleted user$/, () => t('Deleted user')],
  [/^Command line$/, () => t('Command line')],
  [/^the command line$/, () => t('the command line')],
  [/^A visitor$/, () => t('A visitor')],
  [/^Somebody with no account$/, () => t('Somebody with no account')],
  [/^A message with no subject$/, () => t('A message with no subject')],
  [
    /^Token made by (.+)$/,
    ([maker = '']) => t('Token made by {maker}', { maker: wordName(maker) }),
  ],
  [/^Token for (\S+)$/, ([module = '']) => t('Token for {module}', { module })],
  [
    /^Token “(.+)” for (\S+)$/,
    ([label = '', module = '']) => t('Token “{label}” for {module}', { label, module }),
  ],
  [/^Token “(.+)”$/, ([label = '']) => t('Token “{label}”', { label })],
];

/** A stored name as it is, or a stand-in such as `Deleted user` in the reader's language. */
export function wordName(stored: string): string {
  if (currentLanguage() === ENGLISH) return stored;
  for (const [marker, word] of STAND_INS) {
    const match = marker.exec(stored);
    if (match) return word(match.slice(1));
  }
  return stored;
}
