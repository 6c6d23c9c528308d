import type { DecoderReply } from '../decoding/decoder-messages';

export interface FakeTrack {
  id: string;
  onended?: () => void;
  stop: () => void;
  isStopped: boolean;
}

/** The camera, permission and worker that jsdom lacks. A test changes the result as it goes. */
class FakeDevices {
  cameraIds = ['back'];
  abilities = {};
  permission: { state: string; onchange?: () => void } = { state: 'granted' };
  /** What the browser does before it hands a camera over. */
  beforeCamera = (): Promise<unknown> => Promise.resolve();
  play = (): Promise<void> => Promise.resolve();
  inView: string | undefined;
  isDecoderBroken = false;
  tracks: FakeTrack[] = [];
  applied: unknown[] = [];

  async getUserMedia({ video }: { video: { deviceId?: { exact: string } } }): Promise<object> {
    await this.beforeCamera();
    const id = video.deviceId?.exact ?? 'back';
    const track = {
      id,
      isStopped: false,
      stop: () => void (track.isStopped = true),
      getSettings: () => ({ deviceId: id }),
      getCapabilities: () => this.abilities,
      applyConstraints: ({ advanced }: { advanced: unknown[] }) =>
        Promise.resolve(this.applied.push(...advanced)),
    };
    this.tracks.push(track);
    return { getVideoTracks: () => [track] };
  }

  enumerateDevices(): Promise<object[]> {
    return Promise.resolve(this.cameraIds.map((deviceId) => ({ deviceId, kind: 'videoinput' })));
  }

  decode(): DecoderReply {
    if (this.isDecoderBroken) return { failure: 'No WebAssembly' };
    const frame = { width: 640, height: 480 };
    return { found: this.inView ? { text: this.inView, corners: [], frame } : undefined };
  }
}

export function installFakeDevices(): FakeDevices {
  const devices = new FakeDevices();
  HTMLMediaElement.prototype.play = () => devices.play();
  Object.assign(navigator, {
    mediaDevices: devices,
    permissions: { query: () => Promise.resolve(devices.permission) },
  });
  Object.assign(window, {
    isSecureContext: true,
    createImageBitmap: () => Promise.resolve({}),
    Worker: class {
      onmessage?: (event: { data: DecoderReply }) => void;
      postMessage = (): void => this.onmessage?.({ data: devices.decode() });
      terminate = (): void => undefined;
    },
  });
  return devices;
}
