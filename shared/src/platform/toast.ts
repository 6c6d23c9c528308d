import type { toast as showToast, ToastContainer } from 'react-toastify/unstyled';

type Tone = 'success' | 'error' | 'info';

export interface ToastLibrary {
  toast: typeof showToast;
  ToastContainer: typeof ToastContainer;
}

interface Toasts {
  /** Fetched for the first toast, since most visits have none. */
  library?: ToastLibrary;
  /** The last message that could not be a toast, because the library did not arrive. */
  plain?: { message: string };
}

export const TOAST_MILLISECONDS = 5000;

let toasts: Toasts = {};
const listeners = new Set<() => void>();

export const readToasts = (): Toasts => toasts;

export function watchToasts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setToasts(next: Toasts): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function showPlainly(message: string): void {
  const plain = { message };
  setToasts({ ...toasts, plain });
  setTimeout(() => {
    if (toasts.plain === plain) setToasts({ library: toasts.library });
  }, TOAST_MILLISECONDS);
}

const showAs =
  (type: Tone) =>
  (message: string): void => {
    // The id keeps a repeated message from stacking up.
    const show = (library: ToastLibrary): void =>
      void library.toast(message, { type, toastId: `${type}:${message}` });

    if (toasts.library) return show(toasts.library);
    import('./toast-library').then(
      (library) => {
        setToasts({ library });
        show(library);
      },
      () => showPlainly(message),
    );
  };

/** Shows a short message in the top corner for five seconds. */
export const toast: Record<Tone, (message: string) => void> = {
  success: showAs('success'),
  error: showAs('error'),
  info: showAs('info'),
};
