import { ButtonLink } from '@foyer-club/shared';
import { useField } from '@foyer-club/shared/forms';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import styles from './account-form.module.css';
import { useAccountPath } from './use-account-path';

const REGISTRATION = /^\/eventDetails\?id=([\w-]+)&?(.*)$/;

/**
 * Leads from the password form to a code, with the address that was typed. Somebody on their way to
 * register goes to the event's page, where the code ends in a ticket.
 */
export function CodeLink(): ReactNode {
  const [{ value: email }] = useField<string>('email');
  const [query] = useSearchParams();
  const accountPath = useAccountPath();
  const [, eventId, search] = REGISTRATION.exec(query.get('next') ?? '') ?? [];
  return (
    <ButtonLink
      to={eventId ? { pathname: `/events/${eventId}`, search } : accountPath(SHELL_PATHS.codeLogIn)}
      state={{ email, isJoining: Boolean(eventId) }}
      variant="secondary"
      size="lg"
      className={styles.otherWay}
      // A blur here could show an error, and push the link away before the click ends.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Mail aria-hidden />
      {t('Get a code instead')}
    </ButtonLink>
  );
}
