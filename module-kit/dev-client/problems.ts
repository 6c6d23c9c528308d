import './problems.css';

let dialog: HTMLDialogElement | undefined;

function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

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
