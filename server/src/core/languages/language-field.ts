import { formatList, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { languageCodes } from './catalogs';

const error = (): string =>
  t('Language must be {codes}', { codes: formatList(languageCodes(), 'or') });

/** The code of one of the site's languages. */
export const languageField = z
  .string({ error })
  .refine((code) => languageCodes().includes(code), { error });
