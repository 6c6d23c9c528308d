import { ButtonLink, EmptyState, MenuIcon, useParams, type ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { MODULES_PATH } from '../module-facts';
import { useModules } from '../use-modules';

export function NotInModules({ title }: { title: string }): ReactNode {
  return (
    <EmptyState
      icon={<MenuIcon name="puzzle" />}
      title={title}
      action={<ButtonLink to={MODULES_PATH}>{t('Back to Modules')}</ButtonLink>}
    >
      {t('It has been deleted, or the link is incomplete.')}
    </EmptyState>
  );
}

/** Draws a page about the module that the address names, once it is known. */
export function WithModule({
  children,
}: {
  children: (module: ModuleStatus) => ReactNode;
}): ReactNode {
  const { name } = useParams();
  const { data, failure } = useModules();
  if (!data) return failure || <SkeletonRows count={8} />;
  const module = data.find((other) => other.name === name);
  return (
    <>
      {failure}
      {module ? children(module) : <NotInModules title={t('Module not found')} />}
    </>
  );
}
