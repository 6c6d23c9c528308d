import { strFromU8, unzipSync } from 'fflate';
import { addEvent, getTicket } from '../../../test/sample-events';
import { multipart, useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../../accounts/auth/access-tokens';
import { resetLinkMail } from '../../accounts/auth/mails';
import { queueMail } from '../mail/queue-mail';

const t = useTestSite({}, { perTest: true });
const ISOLATES = /[\u2066-\u2069]/;
const COLLEGE = 'College of Computing and Systems';

const inArabic = async (url) => {
  const session = await t.site.db.read
    .selectFrom('sessions')
    .select('id')
    .executeTakeFirstOrThrow();
  return t.app.inject({
    url,
    headers: {
      authorization: `Bearer ${signAccessToken(t.site, session.id)}`,
      'foyer-language': 'ar',
    },
  });
};
const setLanguage = ({ id }, language) =>
  t.site.db.write((trx) =>
    trx.updateTable('users').set({ language }).where('id', '=', id).execute(),
  );

test.each([
  ['ar', 'en', 'en', 'ar'],
  ['en', 'ar', 'ar', 'en'],
  [null, 'ar', 'en', 'ar'],
  [null, null, 'ar', 'ar'],
])('account %s, asked in %s, club %s: the mail is in %s', async (account, asked, club, wanted) => {
  const admin = await t.newAccount('admin');
  await admin.put('/club', { language: club });
  await setLanguage(admin, account);
  await t.site.db.write((trx) => queueMail(trx, t.site, resetLinkMail, admin.email, null, asked));
  expect((await t.deliverMail())[0].html).toContain(`<html lang="${wanted}"`);
});

test('an Arabic ticket reads right to left, with no marks that show as boxes', async () => {
  const [admin, holder] = [await t.newAccount('admin'), await t.newAccount()];
  await setLanguage(holder, 'ar');
  await getTicket(t, holder, await addEvent(admin, { title: 'C++ <Night>' }));
  const [mail] = await t.deliverMail(holder.email);
  expect(mail.subject).toBe('تذكرتك: C++ <Night>');
  expect(mail.html).toContain('<table role="presentation" dir="rtl"');
  expect(mail.html + mail.text).not.toMatch(ISOLATES);
});

test('an account with no language gets its ticket in that of the page it registered on', async () => {
  const [admin, holder] = [await t.newAccount('admin'), await t.newAccount()];
  const { id: eventId } = await addEvent(admin, { title: 'Night' });
  const body = { ticketData: { eventData: { eventId } } };
  await holder.send('POST', '/tickets/createTicket', body, { 'foyer-language': 'ar' });
  expect((await t.deliverMail(holder.email))[0].subject).toBe('تذكرتك: Night');
});

test('the club’s Arabic is shown, and the built-in Arabic goes with its English', async () => {
  const admin = await t.newAccount('admin');
  const { about, translations } = (await admin.get('/club')).body.data;
  translations.ar.name = 'نادي البرمجة';
  const { data } = (await admin.put('/club', { translations, about: { ...about, goal: 'New' } }))
    .body;
  expect(data.translations.ar.about).toEqual({ ...translations.ar.about, goal: '' });
  expect((await t.app.inject('/calendar.ics?lang=ar')).body).toContain('NAME:نادي البرمجة');
  expect((await t.app.inject('/calendar.ics')).body).toContain(`NAME:${data.name}`);
});

test('an Arabic export is right to left, and imports as what was stored', async () => {
  const admin = await t.newAccount('admin', { college: COLLEGE });
  expect((await inArabic('/api/user/export.csv')).body).toContain('كلية الحوسبة والنظم');
  const workbook = (await inArabic('/api/user/export.xlsx')).rawPayload;
  expect(strFromU8(unzipSync(workbook)['xl/worksheets/sheet1.xml'])).toContain('rightToLeft="1"');
  const file = new File([workbook], 'users.xlsx');
  const { body } = await admin.post('/user/import/preview', multipart({ file }));
  expect(body.existing).toMatchObject([{ email: admin.email, role: 'admin', college: COLLEGE }]);
});
