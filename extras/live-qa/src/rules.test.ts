import { startSite, type TestSite } from '@foyer-club/module-kit/testing';
import { beforeAll, expect, test } from '@jest/globals';
import declaration from '../module.config';

let site: TestSite<typeof declaration>;
let event: string;
beforeAll(async () => {
  site = await startSite(declaration);
  event = site.event.id;
});

const text = 'A sample question';
const ask = async (): Promise<string> =>
  (await site.as('holder').create('questions', { event, text })).id;

test('only holders ask, and only moderators are told who did', async () => {
  await expect(site.as('user').create('questions', { event, text })).rejects.toThrow(
    'ticket_needed',
  );
  const id = await ask();

  expect(await site.as('attendee').get('questions', id)).not.toHaveProperty('owner');
  for (const kind of ['host', 'admin'] as const)
    expect((await site.as(kind).get('questions', id)).owner?.name).toBe(site.as('holder').name);
  await expect(site.as('user').get('questions', id)).rejects.toThrow('404');
  await expect(site.as('visitor').get('questions', id)).rejects.toThrow('401');
});

test('a holder has one vote for a question, can take it back, and nobody else reads it', async () => {
  const [voter, question] = [site.as('attendee'), await ask()];
  const totals = (): Promise<unknown> =>
    site.as('holder').counts('votes', { where: { event, question } });
  const vote = await voter.create('votes', { event, question });

  await expect(voter.create('votes', { event, question })).rejects.toThrow('record_exists');
  await expect(site.as('host').create('votes', { event, question })).rejects.toThrow('403');
  await expect(site.as('admin').get('votes', vote.id)).rejects.toThrow('404');
  expect(await totals()).toEqual([{ question, count: 1 }]);
  await voter.remove('votes', vote.id);
  expect(await totals()).toEqual([]);
});

test('neither its owner nor a host rewords a question, and its owner withdraws it', async () => {
  const id = await ask();
  const reworded = { text: 'Something else' };

  await expect(site.as('holder').update('questions', id, reworded)).rejects.toThrow('403');
  await expect(site.as('host').update('questions', id, reworded)).rejects.toHaveProperty(
    'errors.text',
  );
  await expect(site.as('attendee').remove('questions', id)).rejects.toThrow('403');
  await site.as('holder').remove('questions', id);
  await expect(site.as('host').get('questions', id)).rejects.toThrow('404');
});

test('a hidden question is kept from other holders and takes no votes, until it is shown again', async () => {
  const [other, id] = [site.as('attendee'), await ask()];
  await site.as('host').update('questions', id, { hidden: true });

  await expect(other.get('questions', id)).rejects.toThrow('404');
  await expect(other.create('votes', { event, question: id })).rejects.toHaveProperty(
    'errors.question',
  );
  expect(await site.as('holder').get('questions', id)).toMatchObject({ hidden: true });
  await site.as('admin').update('questions', id, { hidden: false });
  expect(await other.get('questions', id)).toMatchObject({ text });
});

test('one question is on the screen at a time, and only a moderator puts it there', async () => {
  const [host, first, second] = [site.as('host'), await ask(), await ask()];
  await expect(
    site.as('holder').create('questions', { event, text, onScreen: true }),
  ).rejects.toHaveProperty('errors.onScreen');

  await host.update('questions', first, { onScreen: true });
  await expect(host.update('questions', second, { onScreen: true })).rejects.toThrow(
    'record_exists',
  );
  await host.update('questions', first, { answered: true, onScreen: null });
  await host.update('questions', second, { onScreen: true });
});

test('a person has ten questions at an event', async () => {
  const eager = await site.addPerson('holder');
  await Promise.all(Array.from({ length: 10 }, () => eager.create('questions', { event, text })));
  await expect(eager.create('questions', { event, text })).rejects.toThrow('record_limit_reached');
});
