import { renderInWorker } from './render-in-worker';

const refusal = {
  status: 400,
  message: expect.stringContaining('too intricate'),
  fields: { content: { code: 'content_too_intricate' } },
};

test.each([
  ['outlasts its time', 'Some *words*.\n\n'.repeat(30_000), 20],
  [
    'asks for too much HTML',
    `[a]: https://example.com/${'a'.repeat(2000)}\n\n${'[a] '.repeat(3000)}`,
    undefined,
  ],
])(
  'a post that %s is refused, and the next one is rendered',
  async (_title, source, timeLimit) => {
    const [refused, next] = [renderInWorker('a', source, timeLimit), renderInWorker('a', 'Next')];
    await expect(refused).rejects.toMatchObject(refusal);
    expect((await next).text).toBe('Next');
  },
  30_000,
);
