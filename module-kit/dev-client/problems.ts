import { element } from './element';
import './problems.css';

const DISMISSED_KEY = 'foyer-dev:dismissed';

let dialog: HTMLDialogElement | undefined;
let note: HTMLElement | undefined;

/** Covers the page with what stops the build, and uncovers it when nothing does. */
export function showProblems(problems: string[]): void {
  dialog?.remove();
  if (problems.length === 0) return;

  dialog = document.createElement('dialog');
  dialog.className = 'foyer-dev-problem';
  dialog.ariaLabel = 'The build failed';
  dialog.append(
    element('h2', 'The build failed'),
    ...problems.map((problem) => element('pre', problem)),
    element('p', 'Fix it and save. Escape shows the page as it was.'),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Shows what does not stop the page. Once dismissed, it stays away until the declaration changes. */
export function showNotices(notices: string[], generation: string): void {
  note?.remove();
  if (notices.length === 0 || sessionStorage.getItem(DISMISSED_KEY) === generation) return;

  function onclick(): void {
    sessionStorage.setItem(DISMISSED_KEY, generation);
    note?.remove();
  }
  note = element('div', '', { className: 'foyer-dev-notice', role: 'status', dir: 'ltr' });
  note.append(
    ...notices.map((notice) => element('p', notice)),
    element('button', 'Dismiss', { onclick }),
  );
  document.body.append(note);
}
