import { useEffect, useState, type RefObject } from 'react';
import { cameraProblems, explainCameraError, type CameraProblem } from './camera-problems';
import { openCamera } from './open-camera';
import { usePageVisible } from './use-page-visible';

type CameraState =
  | { status: 'off' | 'starting' }
  | { status: 'live'; track: MediaStreamTrack }
  | { status: 'failed'; problem: CameraProblem };

export type Camera = CameraState & {
  /** Starts afresh with the device's preferred camera. */
  turnOn: () => void;
  turnOff: () => void;
  /** Absent on a device with one camera. */
  switchToNext?: () => void;
};

async function listCameras(): Promise<string[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
  // Devices have no ids until the camera is allowed.
  return devices
    .filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)
    .map(({ deviceId }) => deviceId);
}

/** Keeps a camera playing in a video element while the page is in view. */
export function useCamera(videoRef: RefObject<HTMLVideoElement | null>): Camera {
  // Each new object is a new start. Null is off.
  const [wanted, setWanted] = useState<{ deviceId?: string } | null>({});
  const [state, setState] = useState<CameraState>({ status: 'starting' });
  const [deviceIds, setDeviceIds] = useState<string[]>([]);
  // A phone takes the camera from a hidden page, and does not always give it back.
  const isVisible = usePageVisible();

  useEffect(() => {
    if (!wanted || !isVisible || !videoRef.current) return;
    const use = new AbortController();
    const { signal } = use;

    function fail(problem: CameraProblem): void {
      if (!signal.aborted) setState({ status: 'failed', problem });
      use.abort();
    }
    function goLive(track: MediaStreamTrack): void {
      if (signal.aborted) return;
      track.onended = () => fail(cameraProblems().stopped);
      setState({ status: 'live', track });
    }

    void openCamera(videoRef.current, wanted.deviceId, signal)
      .then(goLive, (error) => fail(explainCameraError(error)))
      .then(listCameras)
      .then(setDeviceIds);
    return () => {
      use.abort();
      setState({ status: 'starting' });
    };
  }, [wanted, isVisible, videoRef]);

  function switchToNext(): void {
    const current = state.status === 'live' ? state.track.getSettings().deviceId : wanted?.deviceId;
    const index = Math.max(deviceIds.indexOf(current ?? ''), 0);
    setWanted({ deviceId: deviceIds[(index + 1) % deviceIds.length] });
  }

  return {
    ...(wanted ? state : { status: 'off' }),
    turnOn: () => setWanted({}),
    turnOff: () => setWanted(null),
    switchToNext: deviceIds.length > 1 ? switchToNext : undefined,
  };
}
