import { installFakeDevices } from '../test/fake-devices';
import { readFrames } from './read-frames';

let devices, reading, seen, isTaking;
const callbacks = new Map();
const pass = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);

async function showFrame(text) {
  devices.inView = text;
  for (const callback of callbacks.values()) callback();
  callbacks.clear();
  await pass(33);
}

beforeEach(async () => {
  jest.useFakeTimers();
  devices = installFakeDevices();
  [reading, seen, isTaking] = [new AbortController(), [], false];
  let requests = 0;
  callbacks.clear();
  const video = Object.assign(document.createElement('video'), {
    requestVideoFrameCallback: (callback) => callbacks.set(++requests, callback) && requests,
    cancelVideoFrameCallback: (request) => callbacks.delete(request),
  });
  const onFrame = (code) => {
    if (code) seen.push(code.text);
    return isTaking;
  };
  void readFrames(video, onFrame, reading.signal);
  await pass(0);
});
afterEach(() => reading.abort());

test('each frame that the camera announces is read once', async () => {
  for (const text of ['one', 'two', 'three']) await showFrame(text);
  expect(seen).toEqual(['one', 'two', 'three']);
});

test('a video that announces no frames is still read', async () => {
  devices.inView = 'one';
  await pass(1100);
  expect(seen).toEqual(['one', 'one']);
  expect(callbacks.size).toBe(1);
});

test('reading rests after a code is taken, and goes on with the newest frame', async () => {
  isTaking = true;
  for (const text of ['one', 'two', 'three']) await showFrame(text);
  expect(seen).toEqual(['one']);
  await pass(10);
  expect(seen).toEqual(['one', 'three']);
});
