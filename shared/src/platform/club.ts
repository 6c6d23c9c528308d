import { createContext, use } from 'react';
import type { Club } from '../rules';
import { textColourOn, translateClub } from '../rules/internal';
import { usePlatform } from './platform-context';

export const SetClubContext = createContext<(club: Club) => void>(() => undefined);

/** The club's name, time zone, currency and other public settings. */
export function useClub(): Club {
  return usePlatform().club;
}

/** A function that shows newly saved settings in every module of this tab, with no reload. */
export function useShowClub(): (club: Club) => void {
  const setClub = use(SetClubContext);
  return (club) => {
    setClub(translateClub(club));
    // The page's theme stylesheet holds the colours from when it was loaded.
    const { style } = document.documentElement;
    style.setProperty('--accent', club.accent);
    style.setProperty('--on-accent', textColourOn(club.accent));
  };
}
