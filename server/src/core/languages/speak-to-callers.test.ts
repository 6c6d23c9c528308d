import { multipart } from '../../../test/caller';
import { useTestSite } from '../../../test/test-site';
import { inBatches } from '../database/in-batches';
import { COMMAND_LINE } from '../journal/named';
import { describeChange } from '../journal/changes';
import { record } from '../journal/record';
import { say } from '../refusals/wording';
import { loadLanguage } from './catalogs';
import { speaking } from './speaking';

const t = useTestSite();
const ARABIC = { 'foyer-language': 'ar' };
const inArabic = (work) => speaking(loadLanguage('ar', 'latn'), work);

test('callers at the same moment are each refused in their own language, under one code', async () => {
  const user = await t.newAccount('user');
  const replies = await Promise.all(
    [ARABIC, {}, { 'accept-language': 'ar' }].map((headers) =>
      user.send('GET', '/audit/all/1', undefined, headers),
    ),
  );
  expect(replies.map(({ body }) => [body.code, body.message])).toEqual([
    ['not_allowed', 'ليست لديك صلاحية لهذا الإجراء.'],
    ['not_allowed', 'You do not have permission to do this.'],
    ['not_allowed', 'You do not have permission to do this.'],
  ]);
});

test.each(['GET', 'POST'])('a %s to no route is refused in Arabic', async (method) => {
  const reply = await t.app.inject({ method, url: '/api/nothing', headers: ARABIC });
  expect(reply.json().message).toMatch(/^لا يوجد المسار/);
});

test('a batch does not speak the language of the request that began it', async () => {
  const word = inBatches(async (_site, codes) => codes.map((code) => say({ code })));
  expect(await inArabic(() => word(t.site, 'event_not_found'))).toBe('Event not found.');
});

test('the audit log is worded and searched in its reader’s language, whoever wrote to it', async () => {
  const admin = await t.newAccount('admin');
  const entry = { by: COMMAND_LINE, changes: [{ field: 'role', from: 'user', to: 'admin' }] };
  await inArabic(() => t.site.db.write((trx) => record(trx, t.site, 'account.madeAdmin', entry)));
  const search = async (q, headers?) =>
    (await admin.send('GET', `/audit/all/1?${new URLSearchParams({ q })}`, undefined, headers)).body
      .data;

  expect(await search('make an admin')).toMatchObject([
    { actor: 'Command line', changes: ['role: user → admin'] },
  ]);
  expect(await search('تعيين مسؤول', ARABIC)).toMatchObject([
    { actor: 'سطر الأوامر', action: 'تعيين مسؤول', changes: ['الدور: من مستخدم إلى مسؤول'] },
  ]);
});

test.each([
  [{ field: 'priceMinor', to: 'KWD 1,250.500' }, /^السعر: \W*1,250\.500\sد\.ك/],
  [{ field: 'ticket cancelled mails', count: 2 }, /^رسالتان \(\W*?[^a-z]+\)$/],
  [{ field: 'accounts', count: 40 }, /^40 حسابًا$/],
])('the stored change %j is worded in Arabic', (change, words) => {
  expect(inArabic(() => describeChange(change))).toMatch(words);
});

test('a member list’s problems come from the worker in Arabic', async () => {
  const admin = await t.newAccount('admin');
  const file = new File(['Name,Email\nNoor,\nSara,sara@example.edu'], 'list.csv');
  const { body } = await admin.send('POST', '/user/import/preview', multipart({ file }), ARABIC);
  expect(JSON.stringify(body)).toContain('خانة البريد الإلكتروني فارغة.');
});
