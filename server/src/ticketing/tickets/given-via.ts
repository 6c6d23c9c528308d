import { readVia, VIAS } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';

/** It comes from an address that people pass around, so a mangled one never costs a seat. */
export const givenVia = z
  .preprocess(readVia, z.enum(VIAS))
  .optional()
  .describe('How the person came to the event. Anything else counts as `site`.');
