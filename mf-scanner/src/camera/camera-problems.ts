export interface CameraProblem {
  title: string;
  advice: string;
}

export const CAMERA_PROBLEMS = {
  insecure: {
    title: 'The camera needs a secure context',
    advice:
      'Phones allow a camera only over HTTPS, so open this site at its https:// address. Typed codes and the search by name still work here.',
  },
  unsupported: {
    title: 'This browser has no camera stream support',
    advice: 'Open this page in an up-to-date Chrome, Safari or Firefox, not inside another app.',
  },
  denied: {
    title: 'Camera permission was denied',
    advice: 'Allow the camera for this site in the browser’s settings, then try again.',
  },
  missing: {
    title: 'No camera was found',
    advice: 'Connect a camera, or open this page on a phone.',
  },
  busy: {
    title: 'The camera is busy',
    advice: 'Close the other app or tab that is using it, then try again.',
  },
  timedOut: {
    title: 'Loading the camera timed out after 3 seconds',
    advice: 'Try again. If it keeps happening, restart the browser.',
  },
  stopped: {
    title: 'The camera stopped',
    advice: 'It was unplugged, or another app took it.',
  },
} satisfies Record<string, CameraProblem>;

const BY_ERROR_NAME: Record<string, CameraProblem> = {
  SecurityError: CAMERA_PROBLEMS.insecure,
  NotSupportedError: CAMERA_PROBLEMS.unsupported,
  NotAllowedError: CAMERA_PROBLEMS.denied,
  NotFoundError: CAMERA_PROBLEMS.missing,
  OverconstrainedError: CAMERA_PROBLEMS.missing,
  NotReadableError: CAMERA_PROBLEMS.busy,
  // Firefox's name for a camera that is in use.
  AbortError: CAMERA_PROBLEMS.busy,
  TimeoutError: CAMERA_PROBLEMS.timedOut,
};

/** Explains what `openCamera` threw. */
export function explainCameraError(error: unknown): CameraProblem {
  const known = error instanceof DOMException ? BY_ERROR_NAME[error.name] : undefined;
  return known ?? { title: 'The camera could not start', advice: String(error) };
}
