import { useLocation } from '@foyer-club/shared';

/** The panel that this page was opened in, such as `/admin`, so that its links stay there. */
export function usePanelPath(): string {
  const [, panel = ''] = useLocation().pathname.split('/');
  return `/${panel.toLowerCase()}`;
}
