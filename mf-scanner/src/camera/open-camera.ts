import { wait } from '../wait';

const START_TIMEOUT_MS = 3000;

/**
 * Resolves when a prompt is answered with a yes, and never in a browser that does not say. A state
 * of `granted` proves nothing: Firefox reports it after a one-time grant, while it asks again.
 */
function whenAllowed(): Promise<void> {
  return new Promise((resolve) => {
    const watch = (permission: PermissionStatus): void => {
      permission.onchange = () => {
        if (permission.state === 'granted') resolve();
      };
    };
    navigator.permissions?.query({ name: 'camera' }).then(watch, () => undefined);
  });
}

function requestStream(deviceId: string | undefined): Promise<MediaStream> {
  if (!window.isSecureContext) throw new DOMException('Not HTTPS', 'SecurityError');
  if (!navigator.mediaDevices?.getUserMedia)
    throw new DOMException('No getUserMedia', 'NotSupportedError');
  // The facing is only a wish, so that a laptop's one camera will do.
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720 } });
}

/**
 * Plays a camera in `video`, and resolves at its first frame. Aborting `signal` releases the
 * camera, even one that is yet to arrive. The caller does so after a failure too.
 */
export async function openCamera(
  video: HTMLVideoElement,
  deviceId: string | undefined,
  signal: AbortSignal,
): Promise<MediaStreamTrack> {
  const requested = requestStream(deviceId);

  async function play(): Promise<MediaStreamTrack> {
    const stream = await requested;
    const [track] = stream.getVideoTracks();
    if (!track) throw new DOMException('No video track', 'NotFoundError');
    if (signal.aborted) track.stop();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      track.stop();
      video.srcObject = null;
    });
    video.srcObject = stream;
    await video.play();
    return track;
  }

  async function timeOut(): Promise<never> {
    // The time that somebody spends reading the permission prompt is not the camera's.
    await Promise.race([whenAllowed(), requested]);
    await wait(START_TIMEOUT_MS);
    throw new DOMException('No picture in time', 'TimeoutError');
  }

  return Promise.race([play(), timeOut()]);
}
