import type { Edit } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { parseIfText } from '../http/schemas';

const baseInvalid = (): string => t('The base must be a JSON object');

/** What every call that edits a record also takes. */
export const editFields = {
  base: z
    .preprocess(parseIfText, z.record(z.string(), z.unknown(), { error: baseInvalid }))
    .optional()
    .describe(
      'The record as it was read, or its parts that are being changed. With it, changes made since then stand, and a clash or an effect on other people is a 409 with a `review`. In a multipart form, as JSON text.',
    ),
  agreed: z
    .string({ error: () => t('Agreed must be text') })
    .optional()
    .describe('The answers to a `review`, with spaces between them.'),
};

export const hasAgreed = ({ agreed = '' }: Edit, answer: string): boolean =>
  agreed.split(' ').includes(answer);
