import { pagesOf } from './sheet';

test('other work gets a turn between pages, even when neither end of an export waits', async () => {
  const happened = [];
  async function* readPages() {
    yield* [['first'], ['second']];
  }
  const columns = [{ heading: 'Name', width: 9, read: (name: string) => name }];

  setImmediate(() => happened.push('other work'));
  for await (const page of pagesOf({ name: '', fileName: '', columns, readPages })) {
    happened.push(page[0][0]);
  }
  expect(happened).toEqual(['first', 'other work', 'second']);
});
