import { startSite, type TestSite } from '@foyer-club/module-kit/testing';
import { beforeAll, expect, test } from '@jest/globals';
import declaration from '../module.config';

// A real, empty Foyer that has accepted module.config.ts. It stops after the last test.
let site: TestSite<typeof declaration>;
beforeAll(async () => {
  site = await startSite(declaration);
});

test('anyone reads an idea, and only its owner or an admin removes it', async () => {
  const [visitor, user, member] = [site.as('visitor'), site.as('user'), site.as('member')];
  await expect(visitor.create('ideas', { text: 'Hi' })).rejects.toMatchObject({ status: 401 });

  const { id } = await user.create('ideas', { text: 'A sample idea' });
  expect(await visitor.get('ideas', id)).toMatchObject({ text: 'A sample idea' });
  await expect(member.remove('ideas', id)).rejects.toMatchObject({ status: 403 });
  await user.remove('ideas', id);
});

test('each person has one vote for an idea', async () => {
  const [first, second] = [site.as('user'), await site.addPerson('user')];
  const { id: idea } = await first.create('ideas', { text: 'Another sample idea' });

  await first.create('votes', { idea });
  await second.create('votes', { idea });
  await expect(first.create('votes', { idea })).rejects.toMatchObject({ status: 409 });
  expect(await site.as('visitor').counts('votes', { where: { idea } })).toEqual([
    { idea, count: 2 },
  ]);
});
