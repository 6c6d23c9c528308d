import { renderInWorker } from './render-in-worker';

const refusal = {
  status: 400,
  message: expect.stringContaining('too intricate'),
  fields: { content: { code: 'content_too_intricate' } },
};

test.each([
  ['outlasts its time', '<div>x\n\n'.repeat(9000) + '<div></div>'.repeat(38_000), 20],
  ['nests without end', '>'.repeat(20_000), undefined],
  [
    'asks for too much HTML',
    `[a]: https://example.com/${'a'.repeat(2000)}\n\n${'[a] '.repeat(3000)}`,
    undefined,
  ],
])(
  'a post that %s is refused, and the next one is rendered',
  async (_title, source, timeLimit) => {
    const [refused, next] = [renderInWorker(source, timeLimit), renderInWorker('Next')];
    await expect(refused).rejects.toMatchObject(refusal);
    expect((await next).text).toBe('Next');
  },
  30_000,
);
