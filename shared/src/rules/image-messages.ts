import { LIMITS } from './limits';
import { t } from './translate';

/** What forms and the server say about a bad picture. */
export const IMAGE_MESSAGES = {
  tooLarge: (): string =>
    t('The image is larger than {megabytes} MB.', { megabytes: LIMITS.imageBytes / 2 ** 20 }),
} as const;
