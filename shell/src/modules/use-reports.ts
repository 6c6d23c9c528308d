import { readFailure } from '@foyer-club/shared';
import { defineEndpoints, request, useRefreshSession } from '@foyer-club/shared/internal';
import type { ApiRoutes } from '@foyer-club/shared/internal/routes';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { LoadError } from './load-error';

const REPORT_TIMEOUT_MS = 4000;
const TEXT_LENGTH = 4000;
const CRASHES_PER_VISIT = 10;

type ModuleReport = ApiRoutes['POST /platform/reports']['body'];

const { useShellReportMutation } = defineEndpoints((build) => ({
  shellReport: build.mutation({
    query: (body: ModuleReport) =>
      request('POST /platform/reports', { body, timeout: REPORT_TIMEOUT_MS }),
    extraOptions: { repeatable: true },
  }),
}));

// Each version counts once a page load, either way, so that the two counts make a rate.
const counted = new Set<string>();
const reported = new Map<string, Promise<boolean>>();
const told = new Set<string>();

function describe({ name, version }: RegistryModule, thrown: unknown): ModuleReport {
  const error = (thrown instanceof LoadError && thrown.cause) || thrown;
  return {
    module: name,
    version,
    outcome: 'threw',
    message: String(error).slice(0, TEXT_LENGTH),
    stack: error instanceof Error ? error.stack?.slice(0, TEXT_LENGTH) : undefined,
    path: location.pathname,
  };
}

/** Whether a crash is worth a report: one in a timer would otherwise be sent for ever. */
function isNews({ module, message }: ModuleReport): boolean {
  return told.size < CRASHES_PER_VISIT && told.size < told.add(module + message).size;
}

/**
 * Counts a use of a module's version, which its failures are measured against. From then on it
 * reports what no error boundary catches: the module's errors in handlers, timers and promises.
 */
export function useLoadReport(module: RegistryModule): void {
  const [report] = useShellReportMutation();
  useEffect(() => {
    const { name, version, container } = module;
    if (counted.has(container) || !navigator.onLine) return;
    counted.add(container);
    void report({ module: name, version, outcome: 'loaded' });

    const reportOwn = (error: unknown): void => {
      const crash = describe(module, error);
      if (crash.stack?.includes(`/modules/${name}/${version}/`) && isNews(crash))
        void report(crash);
    };
    addEventListener('error', ({ error }) => reportOwn(error));
    addEventListener('unhandledrejection', ({ reason }) => reportOwn(reason));
  }, [report, module]);
}

/**
 * Tells the server of a failure, and then says whether it heard. If it did not, the fault is the
 * network's and not the version's.
 */
export function useFailureReport(
  module: RegistryModule,
  component: string,
  error: unknown,
): boolean | undefined {
  const [report] = useShellReportMutation();
  const refreshSession = useRefreshSession();
  const [wasHeard, setHeard] = useState<boolean>();

  const send = useEffectEvent(async (): Promise<boolean> => {
    const crash = { ...describe(module, error), component };
    const isNew = isNews(crash);
    const earlier = reported.get(module.container);
    if (earlier && isNew) void report(crash);
    if (earlier) return earlier;
    if (!navigator.onLine) return false;

    // Only signed-in people's reports raise an alarm, and a long-open tab's token has run out.
    await refreshSession();
    const { error: refusal } = await report({
      ...crash,
      outcome: 'failed',
      cause: error instanceof LoadError ? error.kind : 'render',
      afterLoading: counted.has(module.container),
    });
    // Even a refusal shows that the server can be reached. From 502 up, a proxy is speaking.
    const isReachable = !refusal || (readFailure(refusal, '').status ?? 502) < 502;
    if (!isReachable) reported.delete(module.container);
    return isReachable;
  });

  useEffect(() => {
    const sending = send();
    if (navigator.onLine) reported.set(module.container, sending);
    void sending.then(setHeard);
  }, [module.container]);
  return wasHeard;
}
