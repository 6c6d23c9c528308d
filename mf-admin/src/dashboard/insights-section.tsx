import { Card, ErrorState } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { lazy, Suspense, type ReactNode } from 'react';
import { LoadFailed } from '../panel/load-failed';
import { SkeletonRows } from '../panel/skeleton-rows';
import { useAdminInsightsQuery } from './insights-api';

function ChartsMissing(): ReactNode {
  return (
    <ErrorState message={t('The charts could not be loaded.')} onRetry={() => location.reload()} />
  );
}

// The rest of the dashboard neither waits for the charts' code nor fails with it.
const InsightCharts = lazy(() =>
  import('./insight-charts').catch(() => ({ default: ChartsMissing })),
);

const LOADING = (
  <Card flush>
    <SkeletonRows count={6} />
  </Card>
);

export function InsightsSection(): ReactNode {
  const { data, error, refetch } = useAdminInsightsQuery();
  if (error)
    return <LoadFailed prefix={t('Error fetching charts:')} error={error} onRetry={refetch} />;
  return <Suspense fallback={LOADING}>{data ? <InsightCharts {...data} /> : LOADING}</Suspense>;
}
