import { samplePicture, startSite, type TestSite } from '@foyer-club/module-kit/testing';
import { beforeAll, expect, test } from '@jest/globals';
import declaration from '../module.config';

let site: TestSite<typeof declaration>;
beforeAll(async () => {
  site = await startSite(declaration);
});

const sample = () => ({
  event: site.event.id,
  title: 'Sample robot',
  team: 'Sample team',
  description: 'It waters plants.',
  picture: samplePicture(),
});

async function submit() {
  const owner = await site.addPerson('holder');
  return { owner, project: await owner.create('projects', sample()) };
}

async function approved() {
  const { owner, project } = await submit();
  await site.as('host').update('projects', project.id, { approved: true });
  return { owner, id: project.id };
}

const seenByVisitor = (id: string) => site.as('visitor').get('projects', id);

test('a holder submits one project, which only a host or an admin can make public', async () => {
  const { owner, project } = await submit();
  const approval = { approved: true };
  await expect(owner.create('projects', sample())).rejects.toThrow('record_exists');
  await expect(site.as('user').create('projects', sample())).rejects.toThrow('ticket_needed');
  await expect(
    site.as('holder').create('projects', { ...sample(), ...approval }),
  ).rejects.toHaveProperty('errors.approved');
  await expect(owner.update('projects', project.id, approval)).rejects.toHaveProperty(
    'errors.approved',
  );
  await expect(seenByVisitor(project.id)).rejects.toThrow('404');

  await site.as('admin').update('projects', project.id, approval);
  expect(await seenByVisitor(project.id)).not.toHaveProperty('owner');
  await expect(site.as('holder').remove('projects', project.id)).rejects.toThrow('403');
});

test('a new picture hides an approved project, and is not approved unseen', async () => {
  const { owner, id } = await approved();
  const read = await site.as('host').get('projects', id);
  await owner.update('projects', id, { picture: samplePicture() });
  await expect(seenByVisitor(id)).rejects.toThrow('404');

  const approve = (ifUnchanged: object) =>
    site.as('host').call(`PATCH /data/showcase/projects/${id}`, { approved: true, ifUnchanged });
  await expect(approve(read)).rejects.toThrow('record_changed');
  await approve(await site.as('host').get('projects', id));
  expect(await seenByVisitor(id)).toMatchObject({ approved: true });
});

test('an attendee has one secret vote, which comes back if the project is withdrawn', async () => {
  const [first, second] = [await approved(), await approved()];
  const where = { event: site.event.id };
  const voter = await site.addPerson('holder');
  const vote = (project: string) => voter.create('votes', { ...where, project });
  await expect(vote(first.id)).rejects.toThrow('check_in_needed');

  await site.checkIn(voter);
  await expect(vote((await submit()).project.id)).rejects.toHaveProperty('errors.project');
  await vote(first.id);
  await expect(vote(second.id)).rejects.toThrow('record_exists');
  expect(await site.as('visitor').counts('votes', { where })).toEqual([
    { project: first.id, count: 1 },
  ]);
  for (const kind of ['host', 'admin'] as const)
    expect((await site.as(kind).list('votes', { where })).total).toBe(0);

  await first.owner.remove('projects', first.id);
  await vote(second.id);
});

test('an admin closes the vote', async () => {
  const { id } = await approved();
  await site.setSettings({ votingOpen: false });
  await expect(
    site.as('attendee').create('votes', { event: site.event.id, project: id }),
  ).rejects.toThrow('collection_closed');
  await site.setSettings({ votingOpen: null });
});
