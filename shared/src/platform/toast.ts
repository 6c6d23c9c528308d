import { toast as show } from 'react-toastify/unstyled';

type Tone = 'success' | 'error' | 'info';

// The id keeps a repeated message from stacking up.
const showAs =
  (type: Tone) =>
  (message: string): void =>
    void show(message, { type, toastId: `${type}:${message}` });

/** Shows a short message in the top corner for five seconds. */
export const toast: Record<Tone, (message: string) => void> = {
  success: showAs('success'),
  error: showAs('error'),
  info: showAs('info'),
};
