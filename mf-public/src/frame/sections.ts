import { t } from '@foyer-club/shared/rules';

/** The landing page's anchors that the navigation leads to. */
export const sections = (): { id: string; label: string }[] => [
  { id: 'home', label: t('Home') },
  { id: 'about', label: t('About Us') },
  { id: 'events', label: t('Events') },
  { id: 'contact', label: t('Contact Us') },
];

const HIGHLIGHT_SHARE = 0.5;

/** A section taller than the window can never be half visible, so it counts by the window's share. */
function visibleShare(id: string): number {
  const box = document.getElementById(id)?.getBoundingClientRect();
  if (!box?.height) return 0;
  const visible = Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  return visible / Math.min(box.height, innerHeight);
}

/** The most visible of the sections that are at least half in view. */
export function findCurrentSection(): string | undefined {
  return sections()
    .map(({ id }) => ({ id, share: visibleShare(id) }))
    .filter(({ share }) => share >= HIGHLIGHT_SHARE)
    .sort((one, other) => other.share - one.share)[0]?.id;
}

/** Scrolls to a section, and makes the Tab key go on from there. */
export function goToSection(id: string): void {
  const section = document.getElementById(id);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  section?.focus({ preventScroll: true });
  section?.scrollIntoView({ behavior: still ? 'instant' : 'smooth' });
}
