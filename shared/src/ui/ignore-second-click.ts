import type { MouseEvent } from 'react';

/**
 * The `onClickCapture` of a list whose buttons change or move when pressed. The second half of a
 * double click would otherwise press whatever has taken the first one's place.
 */
export function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail < 2) return;
  click.preventDefault();
  click.stopPropagation();
}
