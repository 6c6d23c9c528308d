import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Words } from '../languages/words';

const LAST_PAGE = 1_000_000;

export const idParams = z.object({ id: z.string() });

export const pageNumber = z.coerce
  .number({ error: () => t('The page must be a number.') })
  .int({ error: () => t('The page must be a whole number.') })
  .min(1, { error: () => t('Pages count from 1.') })
  .max(LAST_PAGE, { error: () => t('The page must be {most} or less.', { most: LAST_PAGE }) });

export const pageSize = z.coerce
  .number({ error: () => t('The page size must be a number.') })
  .int({ error: () => t('The page size must be a whole number.') })
  .min(1, { error: () => t('The page size must be at least 1.') })
  .max(LIMITS.pageSize, {
    error: () => t('The page size must be {most} or less.', { most: LIMITS.pageSize }),
  });

/** Text that must be there, trimmed. */
export const requiredText = (error: Words): z.ZodString =>
  z.string({ error }).trim().min(1, { error });

/** A multipart form carries a list or object as JSON text. Other text is left to be refused. */
export function parseIfText(sent: unknown): unknown {
  if (typeof sent !== 'string') return sent;
  try {
    return JSON.parse(sent || '[]');
  } catch {
    return sent;
  }
}

export const messageReply = z
  .object({ success: z.literal(true), message: z.string() })
  .meta({ id: 'MessageReply' });

export const countReply = z.object({ count: z.int() }).meta({ id: 'CountReply' });
