/** The landing page's anchors that the navigation leads to. */
export const SECTIONS = [
  { id: 'home', label: 'Home' },
  { id: 'about', label: 'About Us' },
  { id: 'events', label: 'Events' },
  { id: 'contact', label: 'Contact Us' },
] as const;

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
  return SECTIONS.map(({ id }) => ({ id, share: visibleShare(id) }))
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
