import { LIMITS } from './limits';

/** What forms and the server say about a bad picture. */
export const IMAGE_MESSAGES = {
  tooLarge: `The image is larger than ${LIMITS.imageBytes / 2 ** 20} MB.`,
} as const;
