import { t } from '@foyer-club/shared/rules';

export interface CameraProblem {
  title: string;
  advice: string;
}

type Cause = 'insecure' | 'unsupported' | 'denied' | 'missing' | 'busy' | 'timedOut' | 'stopped';

export const cameraProblems = (): Record<Cause, CameraProblem> => ({
  insecure: {
    title: t('The camera needs a secure context'),
    advice: t(
      'Phones allow a camera only over HTTPS, so open this site at its https:// address. Typed codes and the search by name still work here.',
    ),
  },
  unsupported: {
    title: t('This browser has no camera stream support'),
    advice: t('Open this page in an up-to-date Chrome, Safari or Firefox, not inside another app.'),
  },
  denied: {
    title: t('Camera permission was denied'),
    advice: t('Allow the camera for this site in the browser’s settings, then try again.'),
  },
  missing: {
    title: t('No camera was found'),
    advice: t('Connect a camera, or open this page on a phone.'),
  },
  busy: {
    title: t('The camera is busy'),
    advice: t('Close the other app or tab that is using it, then try again.'),
  },
  timedOut: {
    title: t('Loading the camera timed out after 3 seconds'),
    advice: t('Try again. If it keeps happening, restart the browser.'),
  },
  stopped: {
    title: t('The camera stopped'),
    advice: t('It was unplugged, or another app took it.'),
  },
});

const BY_ERROR_NAME: Record<string, Cause> = {
  SecurityError: 'insecure',
  NotSupportedError: 'unsupported',
  NotAllowedError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotReadableError: 'busy',
  // Firefox's name for a camera that is in use.
  AbortError: 'busy',
  TimeoutError: 'timedOut',
};

/** Explains what `openCamera` threw. */
export function explainCameraError(error: unknown): CameraProblem {
  const known = error instanceof DOMException ? BY_ERROR_NAME[error.name] : undefined;
  return known
    ? cameraProblems()[known]
    : { title: t('The camera could not start'), advice: String(error) };
}
