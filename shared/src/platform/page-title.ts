import { useEffect } from 'react';
import { useClub } from './club';

/** Names the browser tab, for a page whose title comes with its data. */
export function usePageTitle(title: string | undefined): void {
  const { name } = useClub();
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}
