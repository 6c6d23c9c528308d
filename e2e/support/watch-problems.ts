import type { BrowserContext } from '@playwright/test';
import { PSEUDO_LANGUAGE } from './languages';
import { watchWords } from './watch-words';

/** Collects what no page of the site should ever do. */
export async function watchProblems(context: BrowserContext, problems: string[]) {
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => problems.push(`Uncaught ${error.error().stack}`));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== 'localhost')
      problems.push(`Request to ${request.url()}`);
  });
  if (PSEUDO_LANGUAGE) await watchWords(context, PSEUDO_LANGUAGE, problems);
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      console.error(`Policy violation: ${violatedDirective} ${blockedURI}`),
    ),
  );
}
