import { randomHex } from './random-hex';

test('no bytes are given out twice or cut short, however the pool is refilled', () => {
  const sizes = Array.from({ length: 5000 }, (_, index) => (index % 3 ? 16 : 7));
  const values = sizes.map((size) => randomHex(size));
  expect(values.map(({ length }) => length / 2)).toEqual(sizes);
  expect(new Set(values).size).toBe(values.length);
});
