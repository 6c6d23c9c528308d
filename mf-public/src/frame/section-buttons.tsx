import { useHydrated } from '@foyer-club/shared/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { watchViewport } from '../scrolling/watch-viewport';
import { findCurrentSection, goToSection, sections } from './sections';

/** The landing page's own entries in the navigation, with the one in view highlighted. */
export function SectionButtons(): ReactNode {
  const [current, setCurrent] = useState<string | undefined>('home');
  useEffect(() => watchViewport(() => setCurrent(findCurrentSection())), []);

  // Until scripts run, a link is what works.
  if (!useHydrated()) {
    return sections().map(({ id, label }) => (
      <li key={id}>
        <a href={`#${id}`} aria-current={id === current ? 'location' : undefined}>
          {label}
        </a>
      </li>
    ));
  }
  return sections().map(({ id, label }) => (
    <li key={id}>
      <button
        type="button"
        aria-current={id === current ? 'location' : undefined}
        onClick={() => goToSection(id)}
      >
        {label}
      </button>
    </li>
  ));
}
