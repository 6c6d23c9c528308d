import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { BootData, RegistryModule } from '../rules/internal';

export interface SlotFillProps {
  module: RegistryModule;
  component: string;
  props: object;
  /** Drawn if the fill fails. */
  otherwise?: ReactNode;
}

/** What the shell tells `shared` about the site that it runs in. */
export interface Platform extends BootData {
  /** Loads and draws one module's part of a slot. */
  SlotFill: ComponentType<SlotFillProps>;
  /** The end of a public page's header: Log In, or the person's own menu. */
  HeaderAccount: ComponentType;
}

export const PlatformContext = createContext<Platform | undefined>(undefined);

export function usePlatform(): Platform {
  const platform = use(PlatformContext);
  if (!platform) throw new Error('This component must be rendered inside the Foyer shell.');
  return platform;
}
