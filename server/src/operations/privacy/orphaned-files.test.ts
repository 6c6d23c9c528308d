import { once } from 'node:events';
import { createServer } from 'node:http';
import { ASKS_FOR_FILE, uploadAnswer } from '../../../test/sample-answer-files';
import { addBlog, filePost, imagesPost, pictureFile } from '../../../test/sample-blogs';
import { addEvent, sampleCover } from '../../../test/sample-events';
import { publish } from '../../../test/sample-modules';
import { addFileRecord } from '../../../test/sample-record-files';
import { multipart, useTestSite } from '../../../test/test-site';
import { DAY, HOUR } from '../../core/durations';
import { newFileId } from '../../core/storage/new-file-id';
import { createS3Store } from '../../core/storage/s3-store';
import { sweepOrphans } from '../../core/storage/sweep-orphans';
import { KEPT_FILES } from '../../floors';

const t = useTestSite();

async function stored() {
  const keys = [];
  for (const folder of ['uploads', 'modules'])
    for await (const { key } of t.site.files.list(folder)) keys.push(key);
  return keys.sort();
}

test('files without a record go after a day, and no other does', async () => {
  const admin = await t.newAccount('admin');
  const event = await addEvent(admin, { ...ASKS_FOR_FILE, coverImage: await sampleCover() });
  await uploadAnswer(admin, event);
  await addBlog(admin, await imagesPost(2));
  await addBlog(admin, filePost());
  await admin.put('/club/logo', multipart({ logo: await pictureFile() }));
  await publish(admin, { name: 'quiz' });
  await addFileRecord(admin);
  const inUse = await stored();
  for (const { folder } of KEPT_FILES)
    expect(inUse).toContainEqual(expect.stringContaining(folder));

  const ID = await newFileId(t.site);
  const orphans = [
    ...KEPT_FILES.map(({ folder }) => `${folder}/${ID}.png`),
    `uploads/eventsImage/${ID}.png.480.webp`,
    `modules/quiz/${ID}-${'ab'.repeat(32)}`,
  ];
  const ofAnotherDatabase = `uploads/blogFiles/${'cd'.repeat(16)}`;
  const foreign = ['uploads/blogFiles/notes.txt', `uploads/other/${ID}`, ofAnotherDatabase];
  for (const key of [...orphans, ...foreign]) await t.site.files.put(key, Buffer.from('Sample'));

  t.clock.advance(DAY - HOUR);
  await sweepOrphans(t.site, KEPT_FILES);
  expect(await stored()).toEqual([...inUse, ...foreign, ...orphans].sort());

  t.clock.advance(2 * HOUR);
  await sweepOrphans(t.site, KEPT_FILES);
  expect(await stored()).toEqual([...inUse, ...foreign].sort());
});

test('they go from a bucket too', async () => {
  const old = await newFileId(t.site);
  t.clock.advance(2 * DAY);
  const recent = await newFileId(t.site);
  const entry = (id) => `<Contents><Key>modules/quiz/${id}-file</Key><Size>1</Size></Contents>`;
  const removed = [];
  const bucket = createServer(({ method, url }, response) => {
    if (method === 'DELETE') removed.push(url);
    response.end(`<ListBucketResult>${entry(old)}${entry(recent)}</ListBucketResult>`);
  }).listen(0, '127.0.0.1');
  await once(bucket, 'listening');

  const bucketUrl = `http://127.0.0.1:${bucket.address().port}/sample`;
  const s3 = { bucketUrl, region: 'sample', accessKeyId: 'sample', secretAccessKey: 'sample' };
  const files = createS3Store(s3, t.site.settings.DATA_DIR);
  const modules = KEPT_FILES.filter(({ folder }) => folder === 'modules');
  await sweepOrphans({ ...t.site, files }, modules).finally(() => bucket.close());
  expect(removed).toEqual([`/sample/modules/quiz/${old}-file`]);
});
