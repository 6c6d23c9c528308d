import type { ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';

export const whyEmpty = (event: ClubEvent | undefined): string =>
  event?.eventType === 'online'
    ? t('An online event has no door, so nobody is checked in and nobody can rate it.')
    : t('People are asked on their ticket once it is scanned, and on the event’s page.');
