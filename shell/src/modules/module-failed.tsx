import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { PageFailed, PageWaiting } from '../routes/page-states';
import { avoidVersion, canAvoidVersions, isAvoided } from './avoided-versions';
import { useFailureReport } from './use-reports';

interface ModuleFailedProps {
  module: RegistryModule;
  route: RouteDeclaration;
  error: unknown;
}

/** In place of a page that failed: reloads into the last good version, or else offers to try again. */
export function ModuleFailed({ module, route, error }: ModuleFailedProps): ReactNode {
  const wasHeard = useFailureReport(module, route.component, error);
  const nested = route.parent !== undefined;
  // A version that was served although it is avoided would only be served again.
  const [canStepDown] = useState(
    () => module.hasFallback && !isAvoided(module) && canAvoidVersions(),
  );

  useEffect(() => {
    if (!canStepDown || !wasHeard) return;
    avoidVersion(module);
    // A reload, because a swap would leave the bad version's endpoints and styles behind.
    location.reload();
  }, [canStepDown, wasHeard, module]);

  return canStepDown && wasHeard !== false ? <PageWaiting /> : <PageFailed nested={nested} />;
}
