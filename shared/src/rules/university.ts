/** Why a university sign-in led to the log-in page, which finds it in `?university=`. */
export type UniversityOutcome =
  'cancelled' | 'invalid' | 'unavailable' | 'admin' | 'domain' | 'noAddress' | 'confirm';
