import { LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';

const LAST_PAGE = 1_000_000;

export const idParams = z.object({ id: z.string() });

export const pageNumber = z.coerce
  .number('The page must be a number.')
  .int('The page must be a whole number.')
  .min(1, 'Pages count from 1.')
  .max(LAST_PAGE, `The page must be ${LAST_PAGE} or less.`);

export const pageSize = z.coerce
  .number('The page size must be a number.')
  .int('The page size must be a whole number.')
  .min(1, 'The page size must be at least 1.')
  .max(LIMITS.pageSize, `The page size must be ${LIMITS.pageSize} or less.`);

/** Text that must be there, trimmed. */
export const requiredText = (message: string): z.ZodString =>
  z.string(message).trim().min(1, message);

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
