import { readFailure } from '@foyer-club/shared';
import { defineEndpoints, request, useRefreshSession } from '@foyer-club/shared/internal';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { LoadError } from './load-error';

const REPORT_TIMEOUT_MS = 4000;
const MESSAGE_LENGTH = 200;

interface Report {
  module: string;
  version: string;
  outcome: 'loaded' | 'failed';
  cause?: LoadError['kind'] | 'render';
  message?: string;
  afterLoading?: boolean;
}

const { useShellReportMutation } = defineEndpoints((build) => ({
  shellReport: build.mutation({
    query: (body: Report) =>
      request('POST /platform/reports', { body, timeout: REPORT_TIMEOUT_MS }),
    extraOptions: { repeatable: true },
  }),
}));

// Each version counts once a page load, either way, so that the two counts make a rate.
const counted = new Set<string>();
const reported = new Map<string, Promise<boolean>>();

/** Counts a use of a module's version, which its failures are measured against. */
export function useLoadReport({ name, version, container }: RegistryModule): void {
  const [report] = useShellReportMutation();
  useEffect(() => {
    if (counted.has(container) || !navigator.onLine) return;
    counted.add(container);
    void report({ module: name, version, outcome: 'loaded' });
  }, [report, name, version, container]);
}

/**
 * Tells the server of a failure, and then says whether it heard. If it did not, the fault is the
 * network's and not the version's.
 */
export function useFailureReport(module: RegistryModule, error: unknown): boolean | undefined {
  const [report] = useShellReportMutation();
  const refreshSession = useRefreshSession();
  const [wasHeard, setHeard] = useState<boolean>();

  const send = useEffectEvent(async (): Promise<boolean> => {
    if (!navigator.onLine) return false;
    // Only signed-in people's reports raise an alarm, and a long-open tab's token has run out.
    await refreshSession();
    const { error: refusal } = await report({
      module: module.name,
      version: module.version,
      outcome: 'failed',
      cause: error instanceof LoadError ? error.kind : 'render',
      message: String(error).slice(0, MESSAGE_LENGTH),
      afterLoading: counted.has(module.container),
    });
    // Even a refusal shows that the server can be reached. From 502 up, a proxy is speaking.
    const isReachable = !refusal || (readFailure(refusal, '').status ?? 502) < 502;
    if (!isReachable) reported.delete(module.container);
    return isReachable;
  });

  useEffect(() => {
    const sending = reported.get(module.container) ?? send();
    if (navigator.onLine) reported.set(module.container, sending);
    void sending.then(setHeard);
  }, [module.container]);
  return wasHeard;
}
