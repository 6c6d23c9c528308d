import { t } from '@foyer-club/shared/rules';
import type { FastifyContextConfig } from 'fastify';
import { z } from 'zod';
import { moduleName } from './versions/manifest-schema';

/** A module's team: any admin, and whoever holds one of its publishing tokens. */
export const TEAM: FastifyContextConfig = { access: 'module:manage', tokens: 'of this module' };

export const moduleParams = z.object({ name: moduleName });

const percentInvalid = (): string =>
  t('A canary’s share is a whole number of percent, from 1 to 100.');
export const canaryPercent = z
  .int({ error: percentInvalid })
  .min(1, { error: percentInvalid })
  .max(100, { error: percentInvalid });
