import { act, cleanup, screen } from '@testing-library/react';
import { installFakeDevices } from '../test/fake-devices';
import { openDoor, pass, press } from '../test/open-door';

let devices;
beforeEach(() => void (devices = installFakeDevices()));

const problem = () => screen.queryByRole('alert');
const button = (name) => screen.queryByRole('button', { name });
const running = () => devices.tracks.filter((track) => !track.isStopped).map(({ id }) => id);
const never = () => new Promise(() => {});
const refuse = (name) => () =>
  (devices.beforeCamera = () => Promise.reject(new DOMException('Odd', name)));

test.each([
  [
    /secure context.*only over HTTPS.*Typed codes and the search/,
    () => (window.isSecureContext = false),
  ],
  ['This browser has no camera stream support', () => (navigator.mediaDevices = undefined)],
  ['Camera permission was denied', refuse('NotAllowedError')],
  ['No camera was found', refuse('NotFoundError')],
  ['The camera is busy', refuse('NotReadableError')],
  ['The camera could not start', refuse('UnknownError')],
])('a volunteer reads "%s", and can try again', async (message, cause) => {
  cause();
  await openDoor();
  expect(problem()).toHaveTextContent(message);

  devices = installFakeDevices();
  await press('Try again');
  expect(problem()).toBeNull();
  expect(running()).toEqual(['back']);
});

test('a camera that gives no picture times out after 3 seconds', async () => {
  devices.play = never;
  await openDoor();
  await pass(2800);
  expect(problem()).toBeNull();
  await pass(200);
  expect(problem()).toHaveTextContent('Loading the camera timed out after 3 seconds');
  expect(running()).toEqual([]);
});

test('the door waits while Firefox, which reports a past grant, asks again', async () => {
  let allow;
  devices.permission.state = 'granted';
  devices.beforeCamera = () => new Promise((resolve) => (allow = resolve));
  await openDoor();
  await pass(5000);
  expect(problem()).toBeNull();
  allow();
  await pass(100);
  expect(running()).toEqual(['back']);
});

test('time on the permission prompt does not count, and a late camera is released', async () => {
  let handOver;
  devices.permission.state = 'prompt';
  devices.beforeCamera = () => new Promise((resolve) => (handOver = resolve));
  await openDoor();
  await pass(10_000);
  expect(problem()).toBeNull();

  devices.permission.state = 'granted';
  devices.permission.onchange();
  await pass(3100);
  expect(problem()).toHaveTextContent('timed out');

  handOver();
  await pass(1);
  expect(devices.tracks).toMatchObject([{ isStopped: true }]);
});

test('an unplugged camera says so', async () => {
  await openDoor();
  act(() => devices.tracks[0].onended());
  expect(problem()).toHaveTextContent('The camera stopped');
});

test('a volunteer switches cameras, at most once a second', async () => {
  devices.cameraIds = ['front', 'back'];
  await openDoor();
  await press('Switch camera');
  expect(running()).toEqual(['front']);
  await pass(900);
  expect(button('Switch camera')).toBeDisabled();
  await pass(100);
  await press('Switch camera');
  expect(running()).toEqual(['back']);
});

test('a volunteer turns the camera off and on, and leaving releases it', async () => {
  await openDoor();
  await press('Turn camera off');
  expect(running()).toEqual([]);
  expect(screen.getByText('The camera is off')).toBeVisible();
  expect(button('Turn camera on')).toBeDisabled();
  await pass(1000);
  await press('Turn camera on');
  expect(running()).toEqual(['back']);
  cleanup();
  expect(running()).toEqual([]);
});

test('a plain webcam has no switch, torch or zoom', async () => {
  await openDoor();
  await pass(1000);
  expect(['Switch camera', 'Torch', 'Zoom in'].map(button)).toEqual([null, null, null]);
});

test('a volunteer zooms in thirds, and the torch stays on meanwhile', async () => {
  devices.abilities = { torch: true, zoom: { min: 1, max: 7 } };
  await openDoor();
  await pass(600);
  expect(button('Zoom out')).toBeDisabled();
  for (const name of ['Torch', 'Zoom in', 'Zoom in', 'Zoom in']) await press(name);
  expect(button('Zoom in')).toBeDisabled();
  await press('Zoom out');
  expect(devices.applied).toEqual([undefined, 3, 5, 7, 5].map((zoom) => ({ torch: true, zoom })));
  expect(button('Torch')).toHaveAttribute('aria-pressed', 'true');
});

test.each([
  ['Torch', 'The torch would not switch.'],
  ['Zoom in', 'The camera would not zoom.'],
])('a camera that refuses "%s" says so', async (name, message) => {
  devices.abilities = { torch: true, zoom: { min: 1, max: 7 } };
  await openDoor();
  await pass(600);
  devices.tracks[0].applyConstraints = () => Promise.reject(new Error('Refused'));
  await press(name);
  await pass(100);
  expect(screen.getByText(message)).toBeInTheDocument();
});
