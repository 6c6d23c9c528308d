import { t } from '@foyer-club/shared/rules';

export const trustWarning = (): string =>
  t(
    'A module runs with the visitor’s full rights, so a token is as much trust as an admin account.',
  );
