// The baseline, which runs in the browser: the door's camera and decoder, and nothing else.
import { startDecoder } from 'mf-scanner/decoder';

const video = document.querySelector('video')!;
const output = document.querySelector('[role=alert]')!;
const decode = startDecoder(new AbortController().signal);

let isDecoding = false;
let hasNewFrame = false;

async function decodeNewFrames(): Promise<void> {
  isDecoding = true;
  while (hasNewFrame) {
    hasNewFrame = false;
    // There is no picture while the camera starts or stops.
    const frame = await createImageBitmap(video).catch(() => undefined);
    const text = (frame && (await decode(frame)))?.text ?? '';
    if (text === output.textContent) continue;
    output.replaceChildren(Object.assign(document.createElement('h2'), { textContent: text }));
    // As at the door, the next frame does not hold the text up.
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  isDecoding = false;
}

function onFrame(): void {
  video.requestVideoFrameCallback(onFrame);
  hasNewFrame = true;
  if (!isDecoding) void decodeNewFrames();
}

video.requestVideoFrameCallback(onFrame);
document.querySelector('button')!.onclick = async () => {
  const playing = video.srcObject as MediaStream | null;
  playing?.getTracks().forEach((track) => track.stop());
  if (playing) video.srcObject = null;
  else video.srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
};
