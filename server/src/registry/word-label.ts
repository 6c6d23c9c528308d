import { currentLanguage, labelIn } from '@foyer-club/shared/internal/rules';
import type { Label } from '@foyer-club/shared/rules';

/** A declaration's title or label, in the caller's language. */
export const wordLabel = (label: Label): string => labelIn(currentLanguage().code, label);
