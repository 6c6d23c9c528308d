import { preferOnceProved } from './prefer-once-proved';

const frame = {} as ImageBitmap;
const codeAt = (x: number, text = 'ticket') => ({ text, corners: [{ x, y: 0 }] });

test('the quick way takes over once it has found the same code, and gives way when it fails', async () => {
  const quick = jest.fn().mockResolvedValue(codeAt(101));
  const sure = jest.fn().mockResolvedValueOnce(undefined).mockResolvedValue(codeAt(100));
  const decode = preferOnceProved(quick, sure);

  expect(await decode(frame)).toBeUndefined();
  expect(await decode(frame)).toEqual(codeAt(100));
  expect(await decode(frame)).toEqual(codeAt(101));
  expect(sure).toHaveBeenCalledTimes(2);

  quick.mockRejectedValue(new Error('Another camera'));
  expect(await decode(frame)).toEqual(codeAt(100));
});

test.each([
  ['is missing', () => Promise.reject(new Error('VideoFrame is not defined'))],
  ['sees nothing', () => Promise.resolve(undefined)],
  ['reads another text', () => Promise.resolve(codeAt(100, 'other'))],
  ['has the picture turned', () => Promise.resolve(codeAt(400))],
])('a quick way that %s is tried once, and never used', async (_fault, answer) => {
  const quick = jest.fn(answer);
  const decode = preferOnceProved(quick as never, jest.fn().mockResolvedValue(codeAt(100)));

  for (let frames = 0; frames < 3; frames++) expect(await decode(frame)).toEqual(codeAt(100));
  expect(quick).toHaveBeenCalledTimes(1);
});
