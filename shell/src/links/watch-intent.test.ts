import { watchIntent } from './watch-intent';

const intents = [];
const fire = (id, ...types) => {
  for (const type of types) document.getElementById(id).dispatchEvent(new Event(type));
};

beforeAll(() => {
  jest.useFakeTimers();
  document.body.innerHTML = '<a href="/a"><b id="a">A</b></a><a href="/b" id="b">B</a>';
  watchIntent((link) => intents.push(link.pathname));
});
beforeEach(() => {
  jest.advanceTimersByTime(5000);
  intents.length = 0;
});

test.each(['pointerover', 'focusin'])('%s counts only where it stays', (type) => {
  fire('b', type);
  jest.advanceTimersByTime(40);
  fire('a', type);
  jest.advanceTimersByTime(500);
  expect(intents).toEqual(['/a']);
});

test('a touch counts at once, but not the further strokes of a scroll', () => {
  for (const id of 'abbb') {
    fire(id, 'pointerover', 'pointerdown', 'pointercancel', 'pointerout');
    jest.advanceTimersByTime(500);
  }
  expect(intents).toEqual(['/a']);
});
