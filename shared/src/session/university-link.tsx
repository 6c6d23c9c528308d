import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useClub } from '../platform/club';
import { ButtonLink } from '../ui/button';
import { useWords } from '../platform/words';

interface UniversityLinkProps {
  /** The path on this site to come back to. */
  next: string;
  /** The event that the person wants to join, which may take guests. */
  eventId?: string;
}

/** Leads to the university's sign-in page, if the site has one. The content policy would stop a form. */
export function UniversityLink({ next, eventId }: UniversityLinkProps): ReactNode {
  const { t } = useWords();
  const { universitySignIn } = useClub();
  if (!universitySignIn) return null;

  const query = new URLSearchParams({ next, ...(eventId && { eventId }) });
  return (
    <ButtonLink
      to={`/api/auth/oidc/start?${query}`}
      reloadDocument
      rel="nofollow"
      variant="secondary"
      size="lg"
    >
      <GraduationCap aria-hidden />
      {t('Sign in with your university')}
    </ButtonLink>
  );
}
