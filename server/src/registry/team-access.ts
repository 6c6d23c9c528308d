import type { FastifyContextConfig } from 'fastify';
import { z } from 'zod';
import { moduleName } from './versions/manifest-schema';

/** A module's team: any admin, and whoever holds one of its publishing tokens. */
export const TEAM: FastifyContextConfig = { access: 'module:manage', tokens: 'of this module' };

export const moduleParams = z.object({ name: moduleName });

const PERCENT = 'A canary’s share is a whole number of percent, from 1 to 100.';
export const canaryPercent = z.int(PERCENT).min(1, PERCENT).max(100, PERCENT);
