import type { ApiRoutes } from '@foyer-club/shared/internal/routes';
import { readConnection } from './read-connection.js';
import { callRegistry, readModules } from './registry-client.js';

type Crash = ApiRoutes['GET /platform/modules/{name}/crashes']['reply']['crashes'][number];

function formatCrash({ message, version, route, component, stack, count, lastAt }: Crash): string {
  const facts = [`version ${version}`, route && `on ${route}`, component && `in ${component}`];
  return [
    message || '(no message)',
    `  ${facts.filter(Boolean).join(', ')}`,
    `  ${count === 1 ? 'once,' : `${count} times, last`} at ${lastAt}`,
    ...stack.map((frame) => `    at ${frame}`),
  ].join('\n');
}

export async function listCrashes(name: string, { json }: { json?: boolean }): Promise<void> {
  const connection = readConnection();
  await readModules(connection);
  const { crashes } = await callRegistry(connection, 'GET /platform/modules/{name}/crashes', {
    path: { name },
  });
  if (json) return console.log(JSON.stringify({ crashes }, null, 2));
  console.log(crashes.map(formatCrash).join('\n\n') || `${name} has not crashed in 30 days.`);
}
