import { fetchRoute } from '@foyer-club/shared/host';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { useEffect, useState } from 'react';

const CHECK_EVERY_MS = 60_000;

const versionsOf = (modules: Pick<RegistryModule, 'name' | 'version'>[]): string =>
  modules.map(({ name, version }) => `${name}@${version}`).join();

/** The versions that a reload would bring, if they are not the ones that this tab runs. */
export function useNewRelease(running: RegistryModule[]): string | undefined {
  const [latest, setLatest] = useState<string>();

  useEffect(() => {
    async function ask(): Promise<void> {
      const response = await fetchRoute('GET /platform/registry');
      if (response.ok) setLatest(versionsOf((await response.json()).modules));
    }
    // A check that fails is simply made again later.
    const check = (): void => void (!document.hidden && navigator.onLine && ask().catch(() => {}));

    const timer = setInterval(check, CHECK_EVERY_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);

  return latest === versionsOf(running) ? undefined : latest;
}
