import { startSite, type TestSite } from '@foyer-club/module-kit/testing';
import { beforeAll, expect, test } from '@jest/globals';
import declaration from '../module.config';

let site: TestSite<typeof declaration>;
beforeAll(async () => {
  site = await startSite(declaration);
});

const text = 'A sample comment';

/** An event of its own, at which one attendee has given four stars and a comment. */
async function answered() {
  const at = await site.addEvent();
  const event = at.id;
  const [writer, host] = [await site.addPerson('attendee', at), await site.addPerson('host', at)];
  const rating = await writer.create('ratings', { event, stars: 4 });
  const comment = await writer.create('comments', { event, rating: rating.id, text });
  return { at, event, where: { event }, writer, host, rating, comment };
}

test('only those who were checked in rate, once, with 1 to 5 whole stars', async () => {
  const rating = { event: site.event.id, stars: 5 };
  for (const kind of ['user', 'holder', 'host', 'admin'] as const)
    await expect(site.as(kind).create('ratings', rating)).rejects.toThrow('403');

  const attendee = site.as('attendee');
  for (const stars of [0, 6, 2.5])
    await expect(attendee.create('ratings', { ...rating, stars })).rejects.toHaveProperty(
      'errors.stars',
    );
  const { id } = await attendee.create('ratings', rating);
  await expect(attendee.create('ratings', rating)).rejects.toThrow('record_exists');

  const comment = { event: rating.event, rating: id, text };
  await attendee.create('comments', comment);
  await expect(attendee.create('comments', comment)).rejects.toThrow('record_exists');
});

test('hosts and admins read results with no name, time or link, and other people read none', async () => {
  const { at, event, where, host, rating, comment } = await answered();
  const createdAt = expect.stringMatching(/T00:00:00.000Z$/);
  for (const reader of [host, site.as('admin')]) {
    expect((await reader.list('ratings', { where })).data).toEqual([
      { id: rating.id, createdAt, event, stars: 4 },
    ]);
    expect((await reader.list('comments', { where })).data).toEqual([
      { id: comment.id, createdAt, event, text },
    ]);
    expect(await reader.counts('ratings', { where })).toEqual([{ stars: 4, count: 1 }]);
  }

  for (const other of [await site.addPerson('attendee', at), site.as('host')]) {
    expect((await other.list('ratings', { where })).total).toBe(0);
    expect((await other.list('comments', { where })).total).toBe(0);
  }
});

test('a host removes a comment, and can change nothing else', async () => {
  const { where, host, rating, comment } = await answered();
  await expect(host.update('comments', comment.id, { text: 'Superb' })).rejects.toThrow('403');
  await expect(host.update('ratings', rating.id, { stars: 5 })).rejects.toThrow('403');
  await expect(host.remove('ratings', rating.id)).rejects.toThrow('403');

  await host.remove('comments', comment.id);
  expect((await host.list('comments', { where })).total).toBe(0);
  expect(await host.counts('ratings', { where })).toEqual([{ stars: 4, count: 1 }]);
});

test('a writer changes their response, and withdrawing the rating takes the comment too', async () => {
  const { where, writer, host, rating, comment } = await answered();
  await writer.update('ratings', rating.id, { stars: 2 });
  await writer.update('comments', comment.id, { text: 'On second thoughts' });
  expect(await host.counts('ratings', { where })).toEqual([{ stars: 2, count: 1 }]);

  await writer.remove('ratings', rating.id);
  expect(await host.counts('ratings', { where })).toEqual([]);
  expect((await host.list('comments', { where })).total).toBe(0);
});
