import { t } from './translate';

/** What the import page and the server say about a member list. */
export const IMPORT_MESSAGES = {
  tooLarge: (): string => t('The file is larger than 10 MB. Split the list into several files.'),
} as const;
