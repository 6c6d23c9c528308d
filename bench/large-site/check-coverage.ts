import type { Send } from './client';

/** These read settings, the module registry or one row by its key, and nothing that grows with a club. */
const SAME_AT_ANY_SIZE = [
  '/api/answer-files/{id}',
  '/api/auth/oidc/callback',
  '/api/auth/oidc/start',
  '/api/club',
  '/api/club/choices',
  '/api/data/{module}',
  '/api/mail/subscription',
  '/api/openapi.json',
  '/api/platform/modules',
  '/api/platform/modules/{name}/crashes',
  '/api/platform/registry',
  '/api/platform/tokens',
  '/api/record-files/{id}',
];

/** Throws unless each GET of the API is either among `measured` or named above. */
export async function checkCoverage(send: Send, measured: string[]): Promise<void> {
  const { paths } = JSON.parse((await send('/api/openapi.json')).text());
  const missing = Object.keys(paths)
    .filter((path) => paths[path].get)
    .map((path) => (path.startsWith('/api/') ? path : `/api${path}`))
    .filter((route) => ![...measured, ...SAME_AT_ANY_SIZE].includes(route));
  if (missing.length > 0) {
    throw new Error(`Measure these, or name them as the same at any size: ${missing.join(', ')}`);
  }
}
