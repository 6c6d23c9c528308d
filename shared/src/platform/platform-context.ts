import { createContext, use } from 'react';
import type { BootData } from '../rules';

/** What the shell tells `shared` about the site that it runs in. */
export type Platform = BootData;

export const PlatformContext = createContext<Platform | undefined>(undefined);

export function usePlatform(): Platform {
  const platform = use(PlatformContext);
  if (!platform) throw new Error('This component must be rendered inside the Foyer shell.');
  return platform;
}
