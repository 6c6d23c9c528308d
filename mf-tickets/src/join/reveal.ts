/** A ref that brings a step into view. It takes the focus, unless one of its fields has. */
export function reveal(step: HTMLElement | null): void {
  if (!step) return;
  if (!step.contains(document.activeElement)) step.focus({ preventScroll: true });
  step.scrollIntoView({ block: 'nearest' });
}
