import { EVERYBODY, type Rules } from './rule';

export const PLATFORM_RULES: Rules = {
  'GET /health': { allowed: EVERYBODY },
  'GET /openapi.json': { allowed: EVERYBODY },
  'GET /platform/registry': { allowed: EVERYBODY },
};
