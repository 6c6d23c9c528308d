import { useLocation } from 'react-router';

/** The address that the previous step left in this history entry. It outlasts a reload. */
export function useRememberedEmail(): string | undefined {
  const state = useLocation().state as { email?: string } | null;
  return state?.email;
}
