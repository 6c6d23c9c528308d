import type { SlotFillProps } from '@foyer-club/shared/host';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { createElement, Suspense, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from '../error-pages/error-boundary';
import { moduleComponent } from './module-component';
import { useFailureReport } from './use-reports';

const fills = new Map<string, ComponentType>();

function fillOf(module: RegistryModule, path: string): ComponentType {
  const key = module.container + path;
  const fill = fills.get(key) ?? moduleComponent(module, path, null);
  fills.set(key, fill);
  return fill;
}

type ReportProps = Pick<SlotFillProps, 'module' | 'component'> & { error: unknown };

function Report({ module, component, error }: ReportProps): ReactNode {
  useFailureReport(module, component, error);
  return null;
}

/** One module's part of another's page. It never reloads that page, which may hold a form. */
export function SlotFill({ module, component, props, otherwise }: SlotFillProps): ReactNode {
  return (
    <ErrorBoundary
      fallback={(error) => (
        <>
          <Report module={module} component={component} error={error} />
          {otherwise}
        </>
      )}
    >
      <Suspense>{createElement(fillOf(module, component), props)}</Suspense>
    </ErrorBoundary>
  );
}
