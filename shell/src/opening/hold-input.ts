export const TAKEN_OVER = 'foyer:taken-over';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

// A link that is `data-in-place` does its work on the page, once the page works.
const PRESSED = 'button,[type=checkbox],[type=radio],a[data-in-place]';
const LINK_PATIENCE_MS = 8000;
const FILLED = `select,textarea,input:not(${PRESSED},[type=file])`;

const isReacts = (element: Element): boolean =>
  Object.keys(element).some((key) => key.startsWith('__reactProps'));

function fillAgain(field: Field, value: string): void {
  // React tells of a change only if the value differs from the last that it saw being set.
  field.value = '';
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * Keeps the taps and typing that React is not yet there to hear, and repeats them once it is.
 * A control counts once: whoever taps a silent button again does not mean to undo the first tap.
 */
export function holdInput(signal?: AbortSignal): void {
  const held = new Map<Element, () => void>();

  function hold(event: Event): void {
    const isTap = event.type === 'click';
    const control = (event.target as Element).closest?.<Field>(isTap ? PRESSED : FILLED);
    if (!control?.closest('#root') || isReacts(control)) return;
    event.stopPropagation();
    if (isTap) event.preventDefault();
    if (control instanceof HTMLAnchorElement)
      setTimeout(() => held.has(control) && location.assign(control.href), LINK_PATIENCE_MS);
    const { value } = control;
    held.set(control, isTap ? () => control.click() : () => fillAgain(control, value));
  }

  function repeat(): void {
    const waiting = [...held.values()];
    held.clear();
    // What is still not React's is simply held again.
    for (const act of waiting) act();
  }

  for (const type of ['click', 'input', 'change'])
    addEventListener(type, hold, { capture: true, signal });
  addEventListener(TAKEN_OVER, repeat, { signal });
}
