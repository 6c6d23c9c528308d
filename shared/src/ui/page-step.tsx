import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useHydrated } from '../platform/use-hydrated';
import { Button, ButtonLink } from './button';

/** The id of a drawn page's list, where its links lead. */
export const LIST_ANCHOR = 'list';

const LOOK = { variant: 'secondary', size: 'sm' } as const;

interface PageStepProps {
  to: number;
  disabled: boolean;
  onChange: (page: number) => void;
  children: ReactNode;
}

function PageLink({ to, children }: PageStepProps): ReactNode {
  const query = new URLSearchParams(useSearchParams()[0]);
  query.set('page', String(to));
  return (
    <ButtonLink {...LOOK} to={`?${query}#${LIST_ANCHOR}`}>
      {children}
    </ButtonLink>
  );
}

/** Previous or Next. In a drawn page it is a link, which needs no script. */
export function PageStep(props: PageStepProps): ReactNode {
  const { to, disabled, onChange, children } = props;
  if (!useHydrated() && !disabled) return <PageLink {...props} />;
  return (
    <Button {...LOOK} disabled={disabled} onClick={() => onChange(to)}>
      {children}
    </Button>
  );
}
