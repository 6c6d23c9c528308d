import { createCaller } from '../../../test/caller';
import { previewTokenOf, publish, servedTo } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { DAY } from '../../core/durations';

const t = useTestSite({ PUBLIC_URL: 'https://club.example.edu' });
let admin;
beforeAll(async () => (admin = await t.newAccount('admin')));

async function open(token) {
  const { body, cookies } = await t.app.inject(`/?preview=${token}`);
  expect(cookies).toEqual([]);
  return JSON.parse(/id="foyer-boot">(.*?)<\/script>/.exec(body)[1]);
}

test('a preview shows only in a browser that accepts its link, until it leaves', async () => {
  await publish(admin, { name: 'quiz' });
  const published = await publish(admin, { name: 'quiz', version: '2' }, 'as=preview');
  const token = previewTokenOf(published);
  expect(published.body.previewUrl).toBe(`https://club.example.edu/?preview=${token}`);
  expect(await open(token)).toMatchObject({
    previewOffer: { name: 'quiz', version: '2', token },
    modules: [{ version: '1' }],
  });

  const cookies = { foyer_avoid: 'quiz@2' };
  const browser = createCaller(t.app, { cookies });
  const accepted = await browser.post('/platform/preview', { token });
  expect(accepted.cookies).toMatchObject([{ httpOnly: true, secure: true }]);
  expect(await servedTo(t, 'quiz', cookies)).toMatchObject({
    version: '2',
    preview: true,
    hasFallback: false,
  });
  expect((await servedTo(t, 'quiz')).version).toBe('1');

  await browser.delete('/platform/preview');
  expect((await servedTo(t, 'quiz', cookies)).version).toBe('1');
});

test('a module that was never released can be previewed, for a day, and only by a genuine link', async () => {
  const token = previewTokenOf(await publish(admin, { name: 'poll' }, 'as=preview'));
  expect(await servedTo(t, 'poll')).toBeUndefined();
  expect(await servedTo(t, 'poll', { foyer_preview: token })).toMatchObject({ preview: true });

  t.clock.advance(DAY);
  const extended = `${Buffer.from('poll 1 9999999999999').toString('base64url')}.${token.split('.')[1]}`;
  for (const bad of [token, extended, 'nonsense']) {
    expect((await open(bad)).previewOffer).toBe('invalid');
    expect((await t.visitor.post('/platform/preview', { token: bad })).status).toBe(400);
    expect(await servedTo(t, 'poll', { foyer_preview: bad })).toBeUndefined();
  }
});
