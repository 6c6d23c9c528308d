import { main, run } from '../run.js';

/** Runs this script's arguments as a command, beside a service unless `variable` names one. */
export function runWithService(variable, startService, variablesOf) {
  // A signal ends the command, and this process lives on to remove the service.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

  return main(async () => {
    const service = process.env[variable] ? undefined : await startService();
    try {
      run(process.argv.slice(2), { env: { ...process.env, ...(service && variablesOf(service)) } });
    } finally {
      await service?.close();
    }
  });
}
