import type { App } from '../../core/http/app-type';
import type { Settings } from '../../core/config/read-settings';

// A sell-out opens connections faster than the default queue of 511 lets them in.
const BACKLOG = 4096;

function explain(
  { code, syscall }: NodeJS.ErrnoException,
  { HOST, PORT }: Settings,
): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${PORT} is in use. Stop what is using it, or set PORT to another.`;
  if (code === 'EACCES')
    return `This user may not listen on port ${PORT}. Set PORT to 1024 or above, and put a proxy in front.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
    return `HOST ${HOST} is not an address of this machine. Use 127.0.0.1, or 0.0.0.0 for all of them.`;
  return undefined;
}

export async function listen(app: App, settings: Settings): Promise<void> {
  await app
    .listen({ host: settings.HOST, port: settings.PORT, backlog: BACKLOG })
    .catch((error: NodeJS.ErrnoException) => {
      const advice = explain(error, settings);
      throw advice ? new Error(advice) : error;
    });
}
